package properties

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

const cube = "memref<6x6x6xi32>"

// A shaped is a tensor or a vector of i32, with the shape that its type states and the one that it has.
type shaped struct {
	name, container string
	stated, shape   []int64
}

func (v shaped) String() string { return v.name }

func (v shaped) typeOf(elem string) string {
	dims := each(v.stated, func(size int64) string {
		if size == ir.Dynamic {
			return "?x"
		}
		return fmt.Sprint(size, "x")
	})
	return v.container + "<" + strings.Join(dims, "") + elem + ">"
}

func (v shaped) typ() string { return v.typeOf("i32") }

// A shapeWriter makes up a chain of ops on tensors or vectors. @main takes a buffer %M, a tensor %T, and a zero %z.
type shapeWriter struct {
	*writer
	made []shaped
}

// make writes the op that defines v. In its format, RESULT stands for the type of v.
func (w *shapeWriter) make(v shaped, format string, args ...any) shaped {
	v.name = w.def(strings.ReplaceAll(format, "RESULT", v.typ()), args...)
	w.made = append(w.made, v)
	return v
}

func (w *shapeWriter) indices(numbers []int64) string { return list(each(numbers, w.index)) }

// spell lists numbers, with values for those that are stated as dynamic.
func (w *shapeWriter) spell(stated, numbers []int64) string {
	texts := each(numbers, func(n int64) string { return fmt.Sprint(n) })
	for k, n := range numbers {
		if stated[k] == ir.Dynamic {
			texts[k] = w.index(n)
		}
	}
	return list(texts)
}

func (w *shapeWriter) upTo(limits ...int64) []int64 {
	return each(limits, func(limit int64) int64 { return 1 + w.Int64N(limit) })
}

func (w *shapeWriter) point(shape []int64) []int64 { return each(shape, w.Int64N) }

// corner places a box of the given sizes in the leading dimensions of a shape.
func (w *shapeWriter) corner(sizes, shape []int64) (offsets []int64) {
	for k, size := range sizes {
		offsets = append(offsets, w.Int64N(shape[k]-size+1))
	}
	return offsets
}

func (w *shapeWriter) scalar() string {
	if len(w.values["i32"]) > 0 && w.oneIn(2) {
		return w.some("i32")
	}
	if w.oneIn(2) {
		return w.value("i32", "arith.constant %d : i32", w.IntN(4))
	}
	return w.value("i32", "memref.load %%M[%s] : %s", w.indices(w.point([]int64{6, 6, 6})), cube)
}

func ones(n int) []int64 { return slices.Repeat([]int64{1}, n) }

// reuse returns, at times, an earlier value of a shape.
func (w *shapeWriter) reuse(container string, shape []int64) (shaped, bool) {
	for _, v := range slices.Backward(w.made) {
		if v.container == container && slices.Equal(v.shape, shape) && w.oneIn(2) {
			return v, true
		}
	}
	return shaped{}, false
}

func (w *shapeWriter) dense(v shaped) shaped {
	if v.stated = v.shape; w.oneIn(3) {
		return w.make(v, "arith.constant dense<%d> : RESULT", w.IntN(3))
	}
	return w.make(v, "arith.constant %s", ir.Text(ir.DenseInts(v.irType(), w.upTo(slices.Repeat([]int64{99}, int(ir.NumElements(v.shape)))...)...)))
}

func (v shaped) irType() ir.Shaped {
	if v.container == "vector" {
		return ir.Vector(v.shape, ir.I32)
	}
	return ir.Tensor(v.shape, ir.I32)
}

func (w *shapeWriter) elements(v shaped) shaped {
	v.stated = v.shape
	return w.make(v, "%s.from_elements %s : RESULT", v.container, list(each(make([]int, ir.NumElements(v.shape)), func(int) string { return w.scalar() })))
}

func (w *shapeWriter) finish() string {
	results, types := w.values["i32"], slices.Repeat([]string{"i32"}, len(w.values["i32"]))
	for i, v := range w.made {
		if i == len(w.made)-1 || w.oneIn(6) {
			results, types = append(results, v.name), append(types, v.typ())
		}
	}
	return w.function("@main(%M: "+cube+", %T: tensor<6x6x6xi32> {bufferization.writable = false}, %z: index)", results, types)
}

func wholeTensor() shaped { return shaped{"%T", "tensor", []int64{6, 6, 6}, []int64{6, 6, 6}} }
