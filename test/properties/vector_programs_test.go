package properties

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

const combiningKinds = "add add mul minsi maxui and or xor"

func vectorOf(shape ...int64) shaped { return shaped{container: "vector", stated: shape, shape: shape} }

func (w *shapeWriter) permutation(n int) []int64 {
	return each(w.Perm(n), func(k int) int64 { return int64(k) })
}

// vector returns some vector of a shape.
func (w *shapeWriter) vector(shape []int64) shaped {
	if v, ok := w.reuse("vector", shape); ok {
		return v
	}
	switch v, choice := vectorOf(shape...), w.IntN(6); {
	case choice == 0:
		return w.make(v, "vector.broadcast %s : i32 to RESULT", w.scalar())
	case choice == 1 && ir.NumElements(shape) <= 6:
		return w.elements(v)
	case choice > 2 && len(shape) <= 3:
		return w.read(v, w.transfer(shape, true), pick(w.writer, "%M", w.some("tensor")))
	default:
		return w.dense(v)
	}
}

// part is vector, or a scalar for no dimensions. It returns the type too.
func (w *shapeWriter) part(shape []int64) (name, typ string) {
	if len(shape) == 0 {
		return w.scalar(), "i32"
	}
	v := w.vector(shape)
	return v.name, v.typ()
}

// orScalar is make for a result that is a scalar if it has no dimensions. The chain then goes on from a broadcast of it.
func (w *shapeWriter) orScalar(shape []int64, format string, args ...any) shaped {
	if len(shape) > 0 {
		return w.make(vectorOf(shape...), format, args...)
	}
	return w.make(vectorOf(w.upTo(3)...), "vector.broadcast %s : i32 to RESULT", w.value("i32", strings.ReplaceAll(format, "RESULT", "i32"), args...))
}

func (w *shapeWriter) mask(shape []int64) (name, typ string) {
	typ = vectorOf(shape...).typeOf("i1")
	switch w.IntN(4) {
	case 0:
		return w.def("vector.constant_mask [%s] : %s", list(pick(w.writer, shape, w.upTo(shape...), make([]int64, len(shape)))), typ), typ
	case 1:
		v := w.dense(vectorOf(shape...))
		return w.def("arith.trunci %s : %s to %s", v, v.typ(), typ), typ
	}
	return w.def("vector.create_mask %s : %s", w.indices(each(shape, func(size int64) int64 { return w.Int64N(size+4) - 1 })), typ), typ
}

// masked puts an op, at times, under a mask of a shape. Both are formats that end with the op's RESULT.
func (w *shapeWriter) masked(shape []int64, op string) string {
	if w.IntN(3) > 0 {
		return op
	}
	mask, typ := w.mask(shape)
	return fmt.Sprintf("vector.mask %%%s { %s } : %s -> RESULT", mask, op, typ)
}

// A transfer is how a vector lies in %M or %T.
type transfer struct{ indices, mask, attributes string }

func (w *shapeWriter) transfer(shape []int64, mayBroadcast bool) (t transfer) {
	dims, corner := []int64{0, 1, 2}[3-len(shape):], each(ones(3), func(int64) int64 { return pick(w.writer, int64(0), 0, 1, 4) })
	if w.oneIn(2) {
		dims = w.permutation(3)[:len(shape)]
	}
	var results []string
	var inBounds []bool
	maskShape := make([]int64, 3)
	for k, dim := range dims {
		if mayBroadcast && k > 0 && w.oneIn(8) {
			results, inBounds = append(results, "0"), append(inBounds, true)
			continue
		}
		results, inBounds, maskShape[dim] = append(results, fmt.Sprint("d", dim)), append(inBounds, corner[dim]+shape[k] <= 6 && !w.oneIn(3)), shape[k]
	}
	if w.oneIn(4) {
		t.mask, _ = w.mask(slices.DeleteFunc(maskShape, func(size int64) bool { return size == 0 }))
		t.mask = ", " + t.mask
	}
	t.indices, t.attributes = w.indices(corner), fmt.Sprintf("{in_bounds = [%s], permutation_map = affine_map<(d0, d1, d2) -> (%s)>}", list(inBounds), list(results))
	return t
}

func baseType(base string) string {
	if base == "%M" {
		return cube
	}
	return wholeTensor().typ()
}

func (w *shapeWriter) read(v shaped, t transfer, base string) shaped {
	return w.make(v, "vector.transfer_read %s[%s], %s%s %s : %s, RESULT", base, t.indices, w.scalar(), t.mask, t.attributes, baseType(base))
}

// write stores v once or twice, and often reads the same place back, which is what patterns look for.
func (w *shapeWriter) write(v shaped) shaped {
	base, t := pick(w.writer, "%M", w.some("tensor"), w.some("tensor")), w.transfer(v.shape, false)
	vary := func() {
		switch other := w.transfer(v.shape, false); w.IntN(4) {
		case 0:
			t = other
		case 1:
			t.mask = ""
		}
	}
	for range 1 + w.IntN(2) {
		if w.oneIn(5) {
			v = w.read(v, t, base)
			vary()
		}
		op := fmt.Sprintf("vector.transfer_write %s, %s[%s]%s %s : %s, %s", v, base, t.indices, t.mask, t.attributes, v.typ(), baseType(base))
		if base == "%M" {
			w.line("%s", op)
		} else {
			base = w.offer("tensor", w.make(wholeTensor(), "%s", op).name)
		}
		vary()
		v = w.vector(v.shape)
	}
	return w.read(v, t, base)
}

func (w *shapeWriter) accessLanes(v shaped) shaped {
	mask, maskType := w.mask(v.shape)
	place, types := "%M["+w.indices([]int64{w.Int64N(6), w.Int64N(6), 0})+"]", maskType+", "+v.typ()
	offsets := func() string {
		return w.def("arith.constant dense<[%s]> : %s", list(pick(w.writer, []int64{0, 1, 2, 3, 4, 5}, w.permutation(6))[:v.shape[0]]), v.typ())
	}
	switch w.IntN(4) {
	case 0:
		return w.make(v, "vector.%s %s, %s, %s : %s, %s into RESULT", w.word("maskedload expandload"), place, mask, v, cube, types)
	case 1:
		return w.make(v, "vector.gather %s [%s], %s, %s : %s, RESULT, %s into RESULT", place, offsets(), mask, v, cube, types)
	case 2:
		w.line("vector.scatter %s [%s], %s, %s : %s, %s, %s", place, offsets(), mask, v, cube, v.typ(), types)
	default:
		w.line("vector.%s %s, %s, %s : %s, %s", w.word("maskedstore compressstore"), place, mask, v, cube, types)
	}
	return w.make(v, "vector.load %s : %s, RESULT", place, cube)
}

func (w *shapeWriter) rearrange(v shaped) shaped {
	shape, rank := v.shape, len(v.shape)
	n := 1 + w.IntN(rank)
	switch w.IntN(10) {
	case 0:
		stretched := each(shape, func(size int64) int64 { return max(size, 1+w.Int64N(2)) })
		return w.make(vectorOf(slices.Concat(w.upTo(3)[:w.IntN(2)], stretched)...), "vector.broadcast %s : %s to RESULT", v, v.typ())
	case 1:
		order := w.permutation(rank)
		return w.make(vectorOf(shaping.Permute(shape, order)...), "vector.transpose %s, [%s] : %s to RESULT", v, list(order), v.typ())
	case 2:
		return w.make(vectorOf(append([]int64{ir.NumElements(shape[n:])}, shape[:n]...)...), "vector.shape_cast %s : %s to RESULT", v, v.typ())
	case 3, 4:
		return w.orScalar(shape[n:], "vector.extract %s[%s] : RESULT from %s", v, w.spell(w.hide(shape[:n]), w.point(shape[:n])), v.typ())
	case 5:
		part, typ := w.part(shape[n:])
		return w.make(v, "vector.insert %s, %s[%s] : %s into RESULT", part, v, w.spell(w.hide(shape[:n]), w.point(shape[:n])), typ)
	case 6:
		sizes := w.upTo(shape[:n]...)
		return w.make(vectorOf(slices.Concat(sizes, shape[n:])...), "vector.extract_strided_slice %s {offsets = [%s], sizes = [%s], strides = [%s]} : %s to RESULT",
			v, list(w.corner(sizes, shape)), list(sizes), list(ones(n)), v.typ())
	case 7:
		part := w.vector(w.upTo(shape[n-1:]...))
		return w.make(v, "vector.insert_strided_slice %s, %s {offsets = [%s], strides = [%s]} : %s into RESULT",
			part, v, list(w.corner(slices.Concat(ones(n-1), part.shape), shape)), list(ones(len(part.shape))), part.typ())
	case 8:
		if shape[rank-1] < 4 {
			return w.make(vectorOf(slices.Concat(shape[:rank-1], []int64{2 * shape[rank-1]})...), "vector.interleave %s, %s : %s -> RESULT", v, w.vector(shape), v.typ())
		}
	}
	rows := w.point(slices.Repeat([]int64{2 * shape[0]}, n))
	return w.make(vectorOf(slices.Concat([]int64{int64(n)}, shape[1:])...), "vector.shuffle %s, %s [%s] : %s, %[4]s", v, w.vector(shape), list(rows), v.typ())
}

// contract multiplies v by a vector that shares some of its dimensions, and may have one of its own.
func (w *shapeWriter) contract(v shaped) shaped {
	space, reduced := slices.Concat(v.shape, w.upTo(3)[:w.IntN(2)]), int64(w.IntN(len(v.shape)))
	var dims [3][]int64
	iterators := slices.Repeat([]string{`"parallel"`}, len(space))
	for _, k := range w.permutation(len(space)) {
		isOwn := k >= int64(len(v.shape))
		isReduced := k == reduced || !isOwn && w.oneIn(4)
		if isReduced || isOwn || w.oneIn(3) {
			dims[1] = append(dims[1], k)
		}
		if isReduced {
			iterators[k] = `"reduction"`
		} else {
			dims[2] = slices.Insert(dims[2], w.IntN(len(dims[2])+1), k)
		}
	}
	dims[0] = slices.Sorted(slices.Values(w.permutation(len(v.shape))))
	names := func(dims []int64) string { return list(each(dims, func(k int64) string { return fmt.Sprint("d", k) })) }
	sizes := func(dims []int64) []int64 { return each(dims, func(k int64) int64 { return space[k] }) }
	all := names(slices.Sorted(slices.Values(w.permutation(len(space)))))
	maps := each(dims[:], func(dims []int64) string { return fmt.Sprintf("affine_map<(%s) -> (%s)>", all, names(dims)) })
	other := w.vector(sizes(dims[1]))
	acc, _ := w.part(sizes(dims[2]))
	return w.orScalar(sizes(dims[2]), w.masked(space, "vector.contract {indexing_maps = [%s], iterator_types = [%s], kind = #vector.kind<%s>} %s, %s, %s : %s, %s into RESULT"),
		list(maps), list(iterators), w.word("add add add maxsi"), v, other, acc, v.typ(), other.typ())
}

func (w *shapeWriter) compute(v shaped) shaped {
	switch choice, rank := w.IntN(5), len(v.shape); {
	case choice == 0 && rank <= 3:
		return w.contract(v)
	case choice == 1 && rank == 1:
		return w.orScalar(nil, w.masked(v.shape, "vector.reduction <%s>, %s%s : %s into RESULT"), w.word(combiningKinds), v, pick(w.writer, "", ", "+w.scalar()), v.typ())
	case choice == 2 && rank == 1:
		other := w.vector(w.upTo(3))
		acc := w.vector([]int64{v.shape[0], other.shape[0]})
		return w.make(acc, w.masked(acc.shape, "vector.outerproduct %s, %s, %s {kind = #vector.kind<%s>} : %s, %s"), v, other, acc, w.word(combiningKinds), v.typ(), other.typ())
	case choice < 4:
		reduced := slices.Sorted(slices.Values(w.permutation(rank)[:1+w.IntN(rank)]))
		var kept []int64
		for k, size := range v.shape {
			if !slices.Contains(reduced, int64(k)) {
				kept = append(kept, size)
			}
		}
		acc, _ := w.part(kept)
		return w.orScalar(kept, w.masked(v.shape, "vector.multi_reduction <%s>, %s, %s [%s] : %s to RESULT"), w.word(combiningKinds), v, acc, list(reduced), v.typ())
	}
	if w.oneIn(2) {
		return w.make(v, "arith.%s %s, %s : RESULT", w.word("addi subi muli xori"), v, w.vector(v.shape))
	}
	mask, typ := w.mask(v.shape)
	return w.make(v, "arith.select %s, %s, %s : %s, RESULT", mask, v, w.vector(v.shape), typ)
}

func vectorProgram(base *writer) string {
	w := &shapeWriter{writer: base}
	w.offer("tensor", "%T")
	v := w.vector(w.upTo(4, 3, 4)[:1+w.IntN(3)])
	for range 2 + w.IntN(4) {
		switch choice := w.IntN(10); {
		case choice == 0 && len(v.shape) <= 3:
			v = w.write(v)
		case choice == 1 && len(v.shape) == 1 && v.shape[0] <= 6:
			v = w.accessLanes(v)
		case choice < 4:
			v = w.compute(v)
		default:
			v = w.rearrange(v)
		}
	}
	return w.finish()
}
