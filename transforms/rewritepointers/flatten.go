package rewritepointers

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
)

// The parts of a form cross a junction in one value, with a cast at either end. The ordinary structural conversion
// then gives each part a value of its own, and the casts cancel.

// bundleType returns the type in which the parts cross. The leading none tells it from the program's own tuples.
func (j *junction) bundleType() ir.Type {
	if j.crossesCall {
		return j.typ
	}
	return ir.Tuple(append([]ir.Type{ir.None}, j.carried()...)...)
}

func partsOfBundle(t ir.Type) ([]ir.Type, bool) {
	if isCompound(t) {
		l := newLayout(t)
		l.admitAll()
		return l.carried(), true
	}
	if tuple, ok := t.(*ir.TupleType); ok && len(tuple.Types()) > 1 && tuple.Types()[0] == ir.None {
		return tuple.Types()[1:], true
	}
	return nil, false
}

// pack makes each source pass a bundle. It also reaches the targets that no address depends on.
func (a *analysis) pack(j *junction) {
	for _, target := range j.targets {
		a.formOf(target)
	}
	for _, source := range j.sources {
		a.At(source.op)
		parts := a.parts(j.layout, a.formOf(source.value()))
		if !isCompound(j.typ) {
			parts = append(parts, source.value())
		}
		source.op.SetOperand(source.index, builtin.NewUnrealizedConversionCast(a, []ir.Type{j.bundleType()}, parts).Out())
	}
}

// unpack makes each target a bundle.
func (a *analysis) unpack(j *junction) {
	for _, u := range j.unpacked {
		parts := u.cast.Results()
		whole := parts[len(parts)-1]
		if isCompound(j.typ) {
			a.at(ir.After(u.cast), u.target.Loc(), func() { whole = a.rebuild(j.typ, j.assemble(j.first, parts)) })
		}
		u.target.ReplaceUsesIf(whole, func(use *ir.Use) bool { return use.Owner() != u.cast })
		u.target.SetType(j.bundleType())
	}
}

func newFlattening() *convert.Conversion {
	return convert.New(convert.Config{Types: &convert.TypeConverter{Expand: partsOfBundle}, Structural: convert.AllStructure, NoFold: true})
}

func flatten(conversion *convert.Conversion, root *ir.Op) error {
	if _, err := conversion.Partial(root); err != nil {
		return err
	}
	var casts []*ir.Op
	for _, cast := range ir.Collect[builtin.UnrealizedConversionCastOp](root) {
		casts = append(casts, cast.Op)
	}
	convert.ReconcileCasts(casts)
	return nil
}
