package lowerprogramid

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// takeTurns makes core c run programs c, c + 32 and so on, in a loop around the kernel's body. It returns the running
// program's id on each axis.
func (k *kernel) takeTurns(b *ir.Builder, grid []int64) ([]*ir.Value, error) {
	programs, entry := ir.NumElements(grid), k.body.Entry()
	function, _ := ir.As[ir.Callable](k.Op)
	refuse := func(reason string) ([]*ir.Value, error) {
		return nil, k.refuse("the grid has %d programs, but the chip has %d cores, which cannot take turns because %s", programs, Cores, reason)
	}
	switch {
	case k.cooperates:
		return refuse("the programs work together")
	case len(k.ids) == 0:
		return nil, nil
	case ir.Visibility(k.Op) != "public" || len(function.Signature().Results()) > 0:
		return refuse("this function reads its program id and is no kernel")
	}

	exit := k.exitKind()
	outer := k.body.AddBlock(function.Signature().Inputs()...)
	outer.Remove()
	for i, arg := range entry.Args() {
		outer.Args()[i].SetLoc(arg.Loc())
		arg.ReplaceAllUsesWith(outer.Args()[i])
	}
	entry.EraseArgs(func(*ir.Value) bool { return true })

	b.Loc = k.Loc()
	b.SetPoint(ir.AtEnd(outer))
	// Counting in index keeps the last step from wrapping around.
	first := ktdp.NewGetComputeTileID(b, []ir.Type{ir.Index}).Out()
	loop := scf.CreateFor(b, first, arith.ConstIndex(b, programs), arith.ConstIndex(b, Cores), nil)
	ir.Begin(b, exit).Finish()

	turn := loop.Regions()[0].Entry()
	b.SetPoint(ir.AtEnd(turn))
	ids := delinearize(b, arith.NewIndexCast(b, ir.I32, turn.Args()[0]).Out(), grid)
	scf.InlineBody(b, k.body, nil)
	scf.NewYield(b, nil)
	k.body.Insert(outer, nil)
	return ids, nil
}

// exitKind returns the op that returns from the kernel.
func (k *kernel) exitKind() *ir.OpKind {
	if k.Kind() == &tt.FuncKind {
		return &tt.ReturnKind
	}
	return &funcs.ReturnKind
}

// delinearize splits a linear id into coordinates, of which the first varies fastest.
func delinearize(b *ir.Builder, linear *ir.Value, grid []int64) []*ir.Value {
	ids := make([]*ir.Value, 0, len(grid))
	for _, n := range grid[:len(grid)-1] {
		extent := arith.ConstInt(b, ir.I32, n)
		ids = append(ids, arith.NewRemUI(b, linear, extent).Out())
		linear = arith.NewDivUI(b, linear, extent).Out()
	}
	return append(ids, linear)
}
