package properties

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

// tensor returns some tensor of a shape.
func (w *shapeWriter) tensor(shape []int64) shaped {
	if v, ok := w.reuse("tensor", shape); ok {
		return v
	}
	v := shaped{container: "tensor", stated: w.hide(shape), shape: shape}
	var sizes []string
	for k, size := range shape {
		if v.stated[k] == ir.Dynamic {
			sizes = append(sizes, w.index(size))
		}
	}
	switch choice := w.IntN(5); {
	case choice == 0 && ir.NumElements(shape) <= 8:
		return w.elements(v)
	case choice == 1 && len(sizes) == 0:
		return w.make(v, "tensor.splat %s : RESULT", w.scalar())
	case choice == 1:
		return w.make(v, "tensor.splat %s[%s] : RESULT", w.scalar(), list(sizes))
	case choice == 2:
		return w.make(v, "linalg.fill ins(%s : i32) outs(%s : RESULT) -> RESULT", w.scalar(), w.def("tensor.empty(%s) : %s", list(sizes), v.typ()))
	case choice == 3:
		return w.make(v, "tensor.generate %s %s : RESULT", list(sizes), w.generator(len(shape), true))
	}
	return w.dense(v)
}

// generator returns a region that yields an element, which may depend on its position.
func (w *shapeWriter) generator(rank int, varies bool) string {
	names := each(ones(rank), func(int64) string { return w.name() })
	head := list(each(names, func(name string) string { return name + ": index" }))
	if !varies || rank == 0 {
		return fmt.Sprintf("{\n^bb0(%s):\ntensor.yield %s : i32\n}", head, w.scalar())
	}
	return fmt.Sprintf("{\n^bb0(%s):\n%%e = arith.index_cast %s : index to i32\ntensor.yield %%e : i32\n}", head, pick(w.writer, names...))
}

func (w *shapeWriter) cast(v shaped, stated []int64) shaped {
	return w.make(shaped{container: "tensor", stated: stated, shape: v.shape}, "tensor.cast %s : %s to RESULT", v, v.typ())
}

// slice returns the text and the type of a part of v, which may lack some dimensions of size 1.
func (w *shapeWriter) slice(v shaped) (text string, part shaped) {
	var offsets, sizes, strides []int64
	for _, extent := range v.shape {
		stride := pick(w.writer, int64(1), 1, 1, 2)
		size := pick(w.writer, (extent-1)/stride+1, 1+w.Int64N((extent-1)/stride+1))
		offsets, sizes, strides = append(offsets, w.Int64N(extent-(size-1)*stride)), append(sizes, size), append(strides, stride)
	}
	stated := w.hide(sizes)
	part.container = "tensor"
	for k, size := range sizes {
		if stated[k] != 1 || w.oneIn(2) {
			part.stated, part.shape = append(part.stated, stated[k]), append(part.shape, size)
		}
	}
	return fmt.Sprintf("[%s] [%s] [%s]", w.spell(w.hide(offsets), offsets), w.spell(stated, sizes), w.spell(w.hide(strides), strides)), part
}

// groups returns the reassociation that joins dimensions k and k+1, leaving a rank.
func groups(rank, k int) string {
	sizes := slices.Repeat([]int{1}, rank)
	sizes[k] = 2
	return strings.ReplaceAll(fmt.Sprint(shaping.GroupsOf(sizes...)), " ", ", ")
}

func (w *shapeWriter) reshapeTensor(v shaped) shaped {
	rank := len(v.shape)
	k, result := w.IntN(rank), shaped{container: "tensor"}
	if k+1 < rank && (rank > 3 || w.oneIn(2)) {
		result.shape = slices.Replace(slices.Clone(v.shape), k, k+2, v.shape[k]*v.shape[k+1])
		if result.stated = slices.Replace(slices.Clone(v.stated), k, k+2, result.shape[k]); slices.Contains(v.stated[k:k+2], ir.Dynamic) {
			result.stated[k] = ir.Dynamic
		}
		return w.make(result, "tensor.collapse_shape %s %s : %s into RESULT", v, groups(rank-1, k), v.typ())
	}
	factor := 1 + w.Int64N(4)
	for v.shape[k]%factor != 0 {
		factor--
	}
	pair := pick(w.writer, []int64{factor, v.shape[k] / factor}, []int64{v.shape[k] / factor, factor})
	result.shape = slices.Replace(slices.Clone(v.shape), k, k+1, pair...)
	if v.stated[k] == ir.Dynamic {
		pair = w.hide(pair)
		pair[w.IntN(2)] = ir.Dynamic
	}
	result.stated = slices.Replace(slices.Clone(v.stated), k, k+1, pair...)
	return w.make(result, "tensor.expand_shape %s %s output_shape [%s] : %s into RESULT", v, groups(rank, k), w.spell(result.stated, result.shape), v.typ())
}

func (w *shapeWriter) pad(v shaped) shaped {
	amount := func(int64) int64 { return w.Int64N(3) / 2 * (1 + w.Int64N(2)) }
	low, high := each(v.shape, amount), each(v.shape, amount)
	statedLow, statedHigh, result := w.hide(low), w.hide(high), shaped{container: "tensor"}
	for k, size := range v.shape {
		result.shape, result.stated = append(result.shape, low[k]+size+high[k]), append(result.stated, low[k]+size+high[k])
		if slices.Contains([]int64{statedLow[k], v.stated[k], statedHigh[k]}, ir.Dynamic) {
			result.stated[k] = ir.Dynamic
		}
	}
	return w.make(result, "tensor.pad %s low[%s] high[%s] %s : %s to RESULT", v, w.spell(statedLow, low), w.spell(statedHigh, high), w.generator(len(low), w.oneIn(4)), v.typ())
}

func (w *shapeWriter) concat(v shaped) shaped {
	k, shape := w.IntN(len(v.shape)), slices.Clone(v.shape)
	shape[k] = pick(w.writer, 1, 2, shape[k])
	other, result := w.tensor(shape), shaped{container: "tensor", shape: slices.Clone(shape)}
	result.shape[k] += v.shape[k]
	result.stated = w.hide(result.shape)
	return w.make(result, "tensor.concat dim(%d) %s, %s : (%s, %s) -> RESULT", k, v, other, v.typ(), other.typ())
}

// like returns another tensor of the type of v.
func (w *shapeWriter) like(v shaped) shaped {
	other := w.tensor(v.shape)
	if other.typ() == v.typ() {
		return other
	}
	return w.cast(other, v.stated)
}

func (w *shapeWriter) changeTensor(v shaped) shaped {
	choice := w.IntN(14)
	if ir.NumElements(v.shape) > 100 {
		choice = 1
	} else if len(v.shape) == 0 {
		choice = pick(w.writer, 0, 10, 11, 12)
	}
	switch choice {
	case 0:
		return w.cast(v, w.hide(v.shape))
	case 1, 2:
		text, part := w.slice(v)
		return w.make(part, "tensor.extract_slice %s%s : %s to RESULT", v, text, v.typ())
	case 3, 4:
		text, part := w.slice(v)
		if w.oneIn(3) {
			w.make(part, "tensor.extract_slice %s%s : %s to RESULT", v, text, v.typ())
		}
		for range 1 + w.IntN(2) {
			v = w.make(v, "tensor.insert_slice %s into %s%s : %s into RESULT", w.like(part), v, text, part.typ())
		}
		if w.oneIn(3) {
			return w.make(part, "tensor.extract_slice %s%s : %s to RESULT", v, text, v.typ())
		}
		return v
	case 5, 6:
		return w.reshapeTensor(v)
	case 7:
		return w.pad(v)
	case 8:
		return w.concat(v)
	case 9:
		size := w.def("tensor.dim %s, %s : %s", v, w.index(w.Int64N(int64(len(v.shape)))), v.typ())
		w.value("i32", "arith.index_cast %s : index to i32", size)
	case 10:
		return w.make(v, "tensor.insert %s into %s[%s] : RESULT", w.scalar(), v, w.indices(w.point(v.shape)))
	case 11:
		w.value("i32", "tensor.extract %s[%s] : %s", v, w.indices(w.point(v.shape)), v.typ())
	case 12:
		return w.make(v, "linalg.%s ins(%s, %s : RESULT, RESULT) outs(%s : RESULT) -> RESULT", w.word("add mul sub"), v, w.like(v), w.like(v))
	case 13:
		return w.make(v, "scf.for %%i = %s to %s step %s iter_args(%%t = %s) -> RESULT {\n%%u = tensor.insert %s into %s[%s] : RESULT\nscf.yield %s : RESULT\n}",
			w.index(0), w.index(w.Int64N(4)-1), w.index(1), w.like(v), w.scalar(), pick(w.writer, "%t", v.name), w.indices(w.point(v.shape)), w.word("%u %u %t"))
	}
	return v
}

func tensorProgram(base *writer) string {
	w, v := &shapeWriter{writer: base}, wholeTensor()
	if w.oneIn(2) {
		v = w.tensor(w.upTo(4, 3, 4)[:1+w.IntN(3)])
	}
	for range 2 + w.IntN(5) {
		v = w.changeTensor(v)
	}
	return w.finish()
}
