package rewritepointers

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A layout says which parts differ among the forms of several values of one type.
type layout struct {
	typ       ir.Type
	base      bool
	numbers   []bool
	scattered ir.Type // What can hold each one's scattered tensor, if those differ.
}

// newLayout starts with the offset alone, which nearly always differs.
func newLayout(t ir.Type) layout {
	l := layout{typ: t, numbers: make([]bool, len(zeroForm(t).numbers))}
	if l.base = len(l.numbers) == 0; !l.base {
		l.numbers[len(l.numbers)-1-len(ir.ShapeOf(t))] = true
	}
	return l
}

// admit marks the parts in which f differs from first, and reports whether any is new.
func (l *layout) admit(first, f form) (widened bool) {
	mark := func(differs *bool) { widened, *differs = widened || !*differs, true }
	if f.base != first.base {
		mark(&l.base)
	}
	for i, x := range f.numbers {
		if x != first.numbers[i] {
			mark(&l.numbers[i])
		}
	}
	if before := l.scattered; f.scattered != first.scattered {
		l.admitScattered(first.scattered)
		l.admitScattered(f.scattered)
		return widened || l.scattered != before
	}
	return widened
}

func (l *layout) admitScattered(v *ir.Value) {
	if v != nil {
		l.scattered = unionType(l.scattered, v.Type())
	}
}

// admitLocal marks the parts of f that are out of reach where the values meet.
func (l *layout) admitLocal(f form, isLocal func(*ir.Value) bool) {
	l.base = l.base || f.base != nil && isLocal(f.base)
	for i, x := range f.numbers {
		l.numbers[i] = l.numbers[i] || x.Value != nil && isLocal(x.Value)
	}
	if f.scattered != nil && (l.scattered != nil || isLocal(f.scattered)) {
		l.admitScattered(f.scattered)
	}
}

// admitAll makes the layout fit any form.
func (l *layout) admitAll() {
	l.base = isCompound(l.typ)
	for i := range l.numbers {
		l.numbers[i] = true
	}
	if shape := ir.ShapeOf(l.typ); ir.NumElements(shape) > 1 {
		l.scattered = ir.Tensor(shape, zeroForm(l.typ).elem)
	}
}

// isOpaque reports whether the values are integers whose forms say no more than they do.
func (l *layout) isOpaque() bool {
	return !isCompound(l.typ) && l.scattered != nil && slices.Equal(ir.ShapeOf(l.scattered), ir.ShapeOf(l.typ))
}

// types returns the type of each part that differs.
func (l *layout) types() (types []ir.Type) {
	if l.base {
		types = append(types, baseType(l.typ))
	}
	elem := zeroForm(l.typ).elem
	for _, differs := range l.numbers {
		if differs {
			types = append(types, elem)
		}
	}
	return append(types, ir.NoneOrOne(l.scattered)...)
}

// carried is types, followed for integers by their own type: other ops still need the whole tensor.
func (l *layout) carried() []ir.Type {
	if isCompound(l.typ) {
		return l.types()
	}
	return append(l.types(), l.typ)
}

// parts returns the parts of f that differ.
func (e emitter) parts(l layout, f form) (parts []*ir.Value) {
	if l.base {
		parts = append(parts, f.base)
	}
	for i, differs := range l.numbers {
		if differs {
			parts = append(parts, e.value(f.elem, f.numbers[i]))
		}
	}
	if l.scattered != nil {
		parts = append(parts, e.fit(f.scattered, l.scattered))
	}
	return parts
}

// assemble returns f with the given values for the parts that differ.
func (l *layout) assemble(f form, parts []*ir.Value) form {
	if l.base {
		f.base, parts = parts[0], parts[1:]
	}
	f.numbers = slices.Clone(f.numbers)
	for i, differs := range l.numbers {
		if differs {
			f.numbers[i], parts = ir.MixedValue(parts[0]), parts[1:]
		}
	}
	if l.scattered != nil {
		f.scattered = parts[0]
	}
	return f
}
