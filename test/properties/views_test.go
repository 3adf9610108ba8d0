package properties

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

// A view is a buffer, with the type that the text gives it and the one that it has when %z is 0.
type view struct {
	name           string
	stated, actual *ir.MemRefType
}

// mixed lists numbers, of which it hides some from the passes.
func (w *writer) mixed(numbers []int64) (list []ir.Mixed, text string) {
	texts := make([]string, len(numbers))
	list = ir.MixedInts(numbers...)
	for i, n := range numbers {
		if texts[i] = fmt.Sprint(n); w.IntN(3) == 0 {
			list[i], texts[i] = ir.MixedInt(ir.Dynamic), w.index(n)
		}
	}
	return list, "[" + strings.Join(texts, ", ") + "]"
}

func (w *writer) subview(v view) view {
	var offsets, sizes, strides []int64
	for _, size := range v.actual.Shape() {
		offset, stride := w.Int64N(size)/2, 1+w.Int64N(4)/3
		offsets, sizes, strides = append(offsets, offset), append(sizes, 1+w.Int64N((size-offset-1)/stride+1)*w.Int64N(4)/3), append(strides, stride)
	}
	o, offsetText := w.mixed(offsets)
	n, sizeText := w.mixed(sizes)
	s, strideText := w.mixed(strides)
	stated := memref.SubViewType(v.stated, shaping.Slice{Offsets: o, Sizes: n, Strides: s})
	actual := memref.SubViewType(v.actual, shaping.Slice{Offsets: ir.MixedInts(offsets...), Sizes: ir.MixedInts(sizes...), Strides: ir.MixedInts(strides...)})
	if dropped := make([]bool, len(sizes)); len(sizes) > 1 && stated.Shape()[0] == 1 && stated.Shape()[1] != 1 {
		dropped[0] = true
		stated, actual = memref.WithoutDims(stated, dropped), memref.WithoutDims(actual, dropped)
	}
	return view{w.def("memref.subview %s%s %s %s : %s to %s", v.name, offsetText, sizeText, strideText, ir.Text(v.stated), ir.Text(stated)), stated, actual}
}

// reshape splits the last dimension in two, or joins the last two if they are contiguous.
func (w *writer) reshape(v view, expand bool) view {
	shape := v.actual.Shape()
	last := len(shape) - 1
	groupsAfter := func(singles int) (shaping.Reassociation, string) {
		groups := shaping.GroupsOf(append(slices.Repeat([]int{1}, singles), 2)...)
		return groups, strings.ReplaceAll(fmt.Sprint(groups), " ", ", ")
	}
	if expand {
		inner := 2 - shape[last]%2
		shape = append(slices.Clone(shape[:last]), shape[last]/inner, inner)
		static, sizes := slices.Clone(shape), make([]string, len(shape))
		for i, size := range shape {
			if sizes[i] = fmt.Sprint(size); v.stated.Shape()[min(i, last)] == ir.Dynamic && (i <= last || w.IntN(2) == 0) {
				static[i], sizes[i] = ir.Dynamic, w.index(size)
			}
		}
		groups, text := groupsAfter(last)
		stated := memref.ExpandedType(v.stated, static, groups)
		name := w.def("memref.expand_shape %s %s output_shape [%s] : %s into %s", v.name, text, strings.Join(sizes, ", "), ir.Text(v.stated), ir.Text(stated))
		return view{name, stated, memref.ExpandedType(v.actual, shape, groups)}
	}
	groups, text := groupsAfter(max(last-1, 0))
	if last == 0 || !memref.IsCollapsible(v.actual, groups) || memref.CollapsedType(v.stated, groups) == nil {
		return v
	}
	stated := memref.CollapsedType(v.stated, groups)
	return view{w.def("memref.collapse_shape %s %s : %s into %s", v.name, text, ir.Text(v.stated), ir.Text(stated)), stated, memref.CollapsedType(v.actual, groups)}
}

// forget casts a view to a type that states fewer of its sizes.
func (w *writer) forget(v view) view {
	stated := v.stated.WithShape(w.hide(v.stated.Shape())).(*ir.MemRefType)
	return view{w.def("memref.cast %s : %s to %s", v.name, ir.Text(v.stated), ir.Text(stated)), stated, v.actual}
}

func TestViews(t *testing.T) {
	t.Parallel()
	p := onBuffers(200, func(w *writer) {
		whole := ir.MemRef([]int64{40, 40}, ir.I32)
		v := view{"%A", whole, whole}
		for range 4 {
			switch kind := w.IntN(4); kind {
			case 0:
				v = w.subview(v)
			case 3:
				v = w.forget(v)
			default:
				v = w.reshape(v, kind == 1)
			}
		}
		size := w.def("memref.dim %s, %s : %s", v.name, w.index(w.Int64N(int64(len(v.actual.Shape())))), ir.Text(v.stated))
		w.line("memref.store %s, %%B[%%z, %%z] : %s", w.def("arith.index_cast %s : index to i32", size), buffer)
		for i := range 4 {
			var indices []string
			for _, size := range v.actual.Shape() {
				indices = append(indices, w.constant(w.IntN(int(size))))
			}
			w.line("memref.store %s, %s[%s] : %s", w.def("arith.constant %d : i32", -1-i), v.name, strings.Join(indices, ", "), ir.Text(v.stated))
		}
	}, "expand-strided-metadata", "fold-memref-alias-ops,lower-affine", "canonicalize", "expand-strided-metadata,canonicalize,cse")
	p.numbers = [][]any{{0, 0, 0}}
	p.check(t)
}
