package ir

import (
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/intern"
)

type (
	// MemRefType is a ranked reference to memory.
	MemRefType struct {
		ranked
		layout, space Attr
	}
	// UnrankedMemRefType is memref<*xT>.
	UnrankedMemRefType struct {
		unranked
		space Attr
	}
	// StridedLayoutAttr places element i at offset + sum(i[k] * strides[k]). Any entry may be Dynamic.
	StridedLayoutAttr struct {
		offset  int64
		strides intern.List[int64]
	}
)

// MemRef returns a row-major memref type in the default memory space.
func MemRef(shape []int64, elem Type) *MemRefType { return MemRefWith(shape, elem, nil, nil) }

// MemRefWith returns any ranked memref type. The layout is nil, a *StridedLayoutAttr or an *AffineMapAttr.
func MemRefWith(shape []int64, elem Type, layout, space Attr) *MemRefType {
	if m, ok := layout.(*AffineMapAttr); ok && m.Map.IsIdentity() {
		layout = nil
	}
	dims := intern.ListOf(shape)
	return intern.Holding(dims, MemRefType{ranked{shape: dims, elem: elem}, layout, explicitSpace(space)})
}

// UnrankedMemRef returns memref<*xelem, space>. The space may be nil.
func UnrankedMemRef(elem Type, space Attr) *UnrankedMemRefType {
	return intern.Value(UnrankedMemRefType{unranked{elem: elem}, explicitSpace(space)})
}

// explicitSpace drops memory space 0, which is the default.
func explicitSpace(space Attr) Attr {
	if number, ok := space.(*IntegerAttr); ok && number.Value.IsZero() {
		return nil
	}
	return space
}

// IsMemRef reports whether t is a ranked or an unranked memref.
func IsMemRef(t Type) bool { return Isa[*MemRefType](t) || Isa[*UnrankedMemRefType](t) }

// Layout returns the layout, or nil for the identity.
func (t *MemRefType) Layout() Attr { return t.layout }

// Space returns the memory space, or nil for the default.
func (t *MemRefType) Space() Attr { return t.space }

// WithElem implements Shaped.
func (t *MemRefType) WithElem(elem Type) Shaped {
	return MemRefWith(t.Shape(), elem, t.layout, t.space)
}

// WithShape implements Shaped.
func (t *MemRefType) WithShape(shape []int64) Shaped {
	return MemRefWith(shape, t.elem, t.layout, t.space)
}

// Space returns the memory space, or nil for the default.
func (t *UnrankedMemRefType) Space() Attr { return t.space }

// WithElem implements Shaped.
func (t *UnrankedMemRefType) WithElem(elem Type) Shaped { return UnrankedMemRef(elem, t.space) }

// WithShape implements Shaped.
func (t *UnrankedMemRefType) WithShape(shape []int64) Shaped {
	return MemRefWith(shape, t.elem, nil, t.space)
}

// StridedLayout returns strided<[strides], offset: offset>.
func StridedLayout(strides []int64, offset int64) *StridedLayoutAttr {
	return intern.Value(StridedLayoutAttr{offset, intern.ListOf(strides)})
}

// Offset returns the position of the first element.
func (a *StridedLayoutAttr) Offset() int64 { return a.offset }

// Strides returns the distance between neighbours, per dimension.
func (a *StridedLayoutAttr) Strides() []int64 { return a.strides.Items() }

// RowMajorStrides returns the strides of a dense array. Those left of a dynamic size are Dynamic.
func RowMajorStrides(shape []int64) []int64 {
	strides := make([]int64, len(shape))
	stride := int64(1)
	for i := len(shape) - 1; i >= 0; i-- {
		strides[i] = stride
		stride = NumElements([]int64{stride, shape[i]})
	}
	return strides
}

// StridesAndOffset returns the layout in strided form, or false if it has none.
func (t *MemRefType) StridesAndOffset() (strides []int64, offset int64, ok bool) {
	switch layout := t.layout.(type) {
	case nil:
		return RowMajorStrides(t.Shape()), 0, true
	case *StridedLayoutAttr:
		return layout.Strides(), layout.offset, true
	case *AffineMapAttr:
		if layout.Map.NumResults() == 1 {
			terms := make([]int64, t.Rank()+1)
			ok = addStridedTerms(layout.Map.Results()[0], 1, terms)
			return terms[:t.Rank():t.Rank()], terms[t.Rank()], ok
		}
	}
	return nil, 0, false
}

// addStridedTerms adds factor * e to terms: a stride per dimension, then the offset.
func addStridedTerms(e affine.Expr, factor int64, terms []int64) bool {
	scaled := func(e affine.Expr) int64 {
		if c, ok := e.AsConst(); ok && factor != Dynamic {
			return factor * c
		}
		return Dynamic
	}
	add := func(term *int64, amount int64) bool {
		if *term == Dynamic || amount == Dynamic {
			*term = Dynamic
		} else {
			*term += amount
		}
		return true
	}
	switch e.Kind() {
	case affine.KindDim:
		return add(&terms[e.Position()], factor)
	case affine.KindConst, affine.KindSymbol:
		return add(&terms[len(terms)-1], scaled(e))
	case affine.KindAdd:
		return addStridedTerms(e.LHS(), factor, terms) && addStridedTerms(e.RHS(), factor, terms)
	case affine.KindMul:
		if e.RHS().IsSymbolicOrConstant() {
			return addStridedTerms(e.LHS(), scaled(e.RHS()), terms)
		}
		return addStridedTerms(e.RHS(), scaled(e.LHS()), terms)
	}
	return false
}
