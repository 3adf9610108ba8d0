// Package lowerprogramid places Triton's programs on Spyre's cores.
package lowerprogramid

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Cores is how many cores the chip has.
const Cores = 32

const (
	gridAttr = "grid"
	maxAxes  = 3
)

// Options are the pass's options.
type Options struct {
	Grid    []int64 `opt:"grid" help:"programs along each axis of the launch"`
	AnyGrid bool    `opt:"any-grid" help:"accept any launch that Triton does: the kernel may read any axes, and cores take turns at more than 32 programs"`
}

// Pass is --lower-program-id.
var Pass = pass.Def[Options]{
	Name:     "lower-program-id",
	Aliases:  []string{"distribute-work-to-spyre-cores"},
	Doc:      "Replaces program ids by the core's coordinates, and gives each function its grid.",
	Scope:    pass.Local,
	Defaults: Options{Grid: []int64{Cores}},
	Validate: func(opts Options) error { return ValidateGrid(opts.Grid) },
	Run:      run,
}

// ValidateGrid checks that a launch has one to three axes, and a number of programs that an i32 can count.
func ValidateGrid(grid []int64) error {
	switch programs := ir.NumElements(grid); {
	case len(grid) == 0 || len(grid) > maxAxes:
		return fmt.Errorf("grid must have 1 to %d axes, but has %d", maxAxes, len(grid))
	case slices.Min(grid) < 1:
		return fmt.Errorf("each extent of grid must be positive, but one is %d", slices.Min(grid))
	case programs == ir.Dynamic || programs > math.MaxInt32:
		return errors.New("grid must have fewer than 2^31 programs")
	}
	return nil
}

// A kernel is a function, with what it asks about its launch.
type kernel struct {
	*ir.Op
	body   *ir.Region
	ids    []tt.GetProgramIDOp
	counts []tt.GetNumProgramsOp
	reads  [maxAxes]bool
	// calls and cooperates mean that the grid may matter even if no id is read here.
	calls, cooperates bool
}

func survey(function ir.Callable) (k kernel) {
	k.Op, k.body = function.Operation(), function.Body()
	ir.WalkRegion(k.body, func(op *ir.Op) {
		switch op.Kind() {
		case &tt.GetProgramIDKind:
			id, _ := ir.As[tt.GetProgramIDOp](op)
			k.ids, k.reads[id.Axis()] = append(k.ids, id), true
		case &tt.GetNumProgramsKind:
			count, _ := ir.As[tt.GetNumProgramsOp](op)
			k.counts, k.reads[count.Axis()] = append(k.counts, count), true
		case &tt.CallKind, &funcs.CallKind, &funcs.CallIndirectKind:
			k.calls = true
		case &tt.InterTileReduceKind, &ktdp.InterTileProduceKind, &ktdp.GetComputeTileIDKind:
			k.cooperates = true
		}
	})
	return k
}

// rank returns one more than the highest axis that the kernel reads.
func (k *kernel) rank() int {
	rank := maxAxes
	for rank > 0 && !k.reads[rank-1] {
		rank--
	}
	return rank
}

func (k *kernel) refuse(format string, args ...any) error {
	return ir.Errorf(k.Loc(), "DistributeWork: "+format, args...)
}

// checkFits refuses a kernel that does not read exactly the axes of the grid.
func (k *kernel) checkFits(grid []int64) error {
	switch rank := k.rank(); {
	case rank == 0:
		return nil
	case len(k.ids) == 0:
		return k.refuse("function reads tt.get_num_programs but never tt.get_program_id; a kernel that asks for the grid size " +
			"without locating itself in the grid is almost certainly a bug")
	case slices.Contains(k.reads[:rank], false):
		return k.refuse("function reads grid axes non-densely (axis %d is skipped; highest axis read is %d)", slices.Index(k.reads[:], false), rank-1)
	case rank != len(grid):
		return k.refuse("grid rank %d does not match kernel's pid dimensionality %d (function reads tt.get_program_id / "+
			"tt.get_num_programs on axes 0..%d)", len(grid), rank, rank-1)
	}
	return nil
}

// idPoint returns the last place in the entry block that comes before every read of an id.
func (k *kernel) idPoint() ir.Point {
	entry := k.body.Entry()
	if first := entry.Ancestor(k.ids[0].Op); first != nil {
		return ir.Before(first)
	}
	return ir.Before(entry.Last())
}

// coreIDs builds the core's coordinate on each axis.
func coreIDs(b *ir.Builder, rank int) []*ir.Value {
	ids := make([]*ir.Value, rank)
	for axis, id := range ktdp.NewGetComputeTileID(b, slices.Repeat([]ir.Type{ir.Index}, rank)).Results() {
		ids[axis] = arith.NewIndexCast(b, ir.I32, id).Out()
	}
	return ids
}

// replaceQueries answers each query. An axis that the launch lacks has id 0 and extent 1.
func (k *kernel) replaceQueries(b *ir.Builder, ids []*ir.Value, grid []int64) {
	replace := func(op *ir.Op, v *ir.Value) {
		op.Out().ReplaceAllUsesWith(v)
		op.Erase()
	}
	for _, op := range k.ids {
		if b.At(op.Op); int(op.Axis()) < len(ids) {
			replace(op.Op, ids[op.Axis()])
		} else {
			replace(op.Op, arith.ConstInt(b, ir.I32, 0))
		}
	}
	for _, op := range k.counts {
		extent := int64(1)
		if b.At(op.Op); int(op.Axis()) < len(grid) {
			extent = grid[op.Axis()]
		}
		replace(op.Op, arith.ConstInt(b, ir.I32, extent))
	}
}

func (k *kernel) lower(ctx *pass.Context, opts Options) (err error) {
	if !opts.AnyGrid {
		if err := k.checkFits(opts.Grid); err != nil {
			return err
		}
	} else if k.rank() > len(opts.Grid) {
		ctx.Warnf(k.Loc(), "the kernel reads axis %s, which the grid lacks: there its program id is 0", "xyz"[k.rank()-1:k.rank()])
	}

	b, cores := pass.Scratch[ir.Builder](ctx), opts.Grid
	var ids []*ir.Value
	switch programs := ir.NumElements(opts.Grid); {
	case k.rank() == 0 && !k.calls && !k.cooperates:
		cores = []int64{1} // Every program would do the same.
	case programs > Cores && opts.AnyGrid:
		cores = []int64{Cores}
		if ids, err = k.takeTurns(b, opts.Grid); err != nil {
			return err
		}
	default:
		if programs > Cores {
			ctx.Warnf(k.Loc(), "the grid has %d programs, but the chip has %d cores", programs, Cores)
		}
		if len(k.ids) > 0 {
			b.Loc = k.ids[0].Loc()
			b.SetPoint(k.idPoint())
			ids = coreIDs(b, len(opts.Grid))
		}
	}
	k.replaceQueries(b, ids, opts.Grid)
	k.SetAttr(gridAttr, ir.I64List.Make(cores))
	return nil
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	var errs []error
	changed := false
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		function, ok := ir.As[ir.Callable](op)
		if !ok {
			return ir.Advance
		}
		// A function that has its grid and asks nothing has been lowered before.
		if k := survey(function); !k.body.IsEmpty() && (k.rank() > 0 || op.Attr(gridAttr) == nil) {
			errs, changed = append(errs, k.lower(ctx, opts)), true
		}
		return ir.Skip
	})
	ctx.SetChanged(changed)
	return errors.Join(errs...)
}
