package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/passes"
)

// The generic form can say what an op's own syntax cannot, so the verifier must refuse that.

const (
	mutatedPerName = 6
	maxMutatedText = 6000
)

// A mutation changes one part of an op.
type mutation struct {
	what  string
	apply func(b *ir.Builder, op *ir.Op)
}

func opsOf(root *ir.Op) (ops []*ir.Op) {
	ir.Walk(root, func(op *ir.Op) { ops = append(ops, op) })
	return ops
}

func (s *sweep) mutateOps(source *ir.Source, original *program) {
	if len(original.text) > maxMutatedText {
		return
	}
	for i, op := range opsOf(original.root) {
		if s.mutated[op.Name()]++; s.mutated[op.Name()] > mutatedPerName || op.Block() == nil {
			continue
		}
		for _, m := range mutationsOf(op) {
			s.runs++
			s.try(source, op.Name()+" "+m.what, func() error {
				var b ir.Builder
				root := b.Clone(original.root, nil)
				m.apply(&b, opsOf(root)[i])
				return readsBackIfValid(root)
			})
		}
	}
}

func readsBackIfValid(root *ir.Op) error {
	if ir.Verify(root, passes.Dialects...) != nil {
		return nil //nolint:nilerr // A mutant that is refused is no fault.
	}
	var generic strings.Builder
	if err := asm.Print(&generic, root, asm.PrintOptions{Generic: true}); err != nil {
		return err
	}
	original, err := read(&ir.Source{Name: "mutant", Text: generic.String()})
	if original == nil || err != nil {
		return err
	}
	again, err := read(&ir.Source{Name: "output", Text: original.text})
	if err == nil && again.text != original.text {
		err = fmt.Errorf("reads back as another text")
	}
	return err
}

// otherTypes returns types that are unlike t in one way.
func otherTypes(t ir.Type) []ir.Type {
	types := []ir.Type{ir.I1, ir.I32, ir.I64, ir.Index, ir.F32, ir.Vector([]int64{3}, ir.I32), ir.Tensor([]int64{3}, ir.F32), llvm.Pointer(3), llvm.Ptr}
	if shaped, ok := t.(ir.Shaped); ok && (ir.IsFloat(ir.ElemOf(t)) || ir.IsInt(ir.ElemOf(t))) {
		types = append(types, shaped.WithElem(ir.F64), shaped.WithElem(ir.I16))
		if shape := slices.Clone(ir.ShapeOf(t)); len(shape) > 0 {
			shape[0] = 3
			types = append(types, shaped.WithShape(shape))
		}
	}
	return slices.DeleteFunc(types, func(other ir.Type) bool { return other == t })
}

func cast(b *ir.Builder, at ir.Point, t ir.Type) *ir.Value {
	b.SetPoint(at)
	return builtin.NewUnrealizedConversionCast(b, []ir.Type{t}, nil).Result(0)
}

// retype gives a value another type, and its users a stand-in.
func retype(b *ir.Builder, v *ir.Value, t ir.Type) {
	v.ReplaceAllUsesWith(cast(b, ir.AfterValue(v), v.Type()))
	v.SetType(t)
}

func mutationsOf(op *ir.Op) (all []mutation) {
	add := func(apply func(*ir.Builder, *ir.Op), format string, args ...any) {
		all = append(all, mutation{ir.Sprintf(format, args...), apply})
	}
	for i, v := range op.Operands() {
		for _, t := range otherTypes(v.Type()) {
			add(func(b *ir.Builder, op *ir.Op) { op.SetOperand(i, cast(b, ir.Before(op), t)) }, "operand %d as %v", i, t)
		}
	}
	for i, v := range op.Results() {
		for _, t := range otherTypes(v.Type()) {
			add(func(b *ir.Builder, op *ir.Op) { retype(b, op.Result(i), t) }, "result %d as %v", i, t)
		}
	}
	for r, region := range op.Regions() {
		if region.IsEmpty() {
			continue
		}
		add(func(_ *ir.Builder, op *ir.Op) { op.Regions()[r].Entry().AddArg(ir.I32, op.Loc()) }, "region %d with another argument", r)
		for i := range region.Args() {
			add(func(b *ir.Builder, op *ir.Op) { retype(b, op.Regions()[r].Args()[i], ir.I16) }, "argument %d of region %d as 'i16'", i, r)
		}
	}
	for i, prop := range op.Def().Props {
		for _, value := range []ir.Attr{nil, ir.Unit, ir.Integer(ir.I32, -1), ir.Integer(ir.I64, -1), ir.String(""), ir.Array(), ir.DenseArray(ir.I32, nil), ir.DenseArray(ir.I64, nil)} {
			add(func(_ *ir.Builder, op *ir.Op) { op.SetProp(i, value) }, "property %s as %v", prop.Name, value)
		}
	}
	return all
}
