package tile

// A Layout sends the point p to Offset + sum(p[k] * Strides[k]).
type Layout struct {
	Offset  int64
	Strides []int64
}

// SetDense makes l the row-major layout of a shape.
func (l *Layout) SetDense(shape []int64) {
	l.Offset, l.Strides = 0, append(l.Strides[:0], shape...)
	stride := int64(1)
	for k := len(shape) - 1; k >= 0; k-- {
		l.Strides[k] = stride
		stride *= shape[k]
	}
}

// Dense returns the row-major layout of a shape.
func Dense(shape []int64) (l Layout) {
	l.SetDense(shape)
	return l
}

// At returns where l sends a point.
func (l Layout) At(point []int64) int64 {
	at := l.Offset
	for k, stride := range l.Strides {
		at += point[k] * stride
	}
	return at
}

// Span returns the least and the greatest place to which l sends a point of a shape that is not empty.
// It fails for places so far out that sums of them could overflow.
func (l Layout) Span(shape []int64) (low, high int64, ok bool) {
	const far = 1 << 60
	low, high = l.Offset, l.Offset
	for k, stride := range l.Strides {
		if reach := float64(stride) * float64(shape[k]-1); reach > far || reach < -far || low < -far || high > far {
			return 0, 0, false
		}
		if reach := stride * (shape[k] - 1); reach < 0 {
			low += reach
		} else {
			high += reach
		}
	}
	return low, high, low >= -far && high <= far
}

// A Row pairs Len evenly spaced places of one layout with those of another.
type Row struct{ To, From, Len, ToStep, FromStep int64 }

// Rows visits the points of a shape under two layouts, in row-major order and in rows as long as both allow.
func Rows(shape []int64, to, from Layout, visit func(Row)) {
	switch {
	case len(shape) == 0 || len(shape) == 1 && shape[0] == 1:
		visit(Row{to.Offset, from.Offset, 1, 1, 1})
	case len(shape) == 1 && shape[0] > 1:
		visit(Row{to.Offset, from.Offset, shape[0], to.Strides[0], from.Strides[0]})
	default:
		nestedRows(shape, to, from, visit)
	}
}

func nestedRows(shape []int64, to, from Layout, visit func(Row)) {
	type loop struct{ extent, toStep, fromStep, at int64 }
	var storage [8]loop
	loops := storage[:0] // Innermost first.
	for k := len(shape) - 1; k >= 0; k-- {
		next := loop{extent: shape[k], toStep: to.Strides[k], fromStep: from.Strides[k]}
		if next.extent == 0 {
			return
		}
		if next.extent == 1 {
			continue
		}
		if len(loops) > 0 {
			inner := &loops[len(loops)-1]
			if next.toStep == inner.toStep*inner.extent && next.fromStep == inner.fromStep*inner.extent {
				inner.extent *= next.extent
				continue
			}
		}
		loops = append(loops, next)
	}
	row := Row{To: to.Offset, From: from.Offset, Len: 1, ToStep: 1, FromStep: 1}
	if len(loops) > 0 {
		row.Len, row.ToStep, row.FromStep = loops[0].extent, loops[0].toStep, loops[0].fromStep
		loops = loops[1:]
	}
rows:
	for {
		visit(row)
		for k := range loops {
			l := &loops[k]
			if l.at++; l.at < l.extent {
				row.To += l.toStep
				row.From += l.fromStep
				continue rows
			}
			row.To -= l.toStep * (l.extent - 1)
			row.From -= l.fromStep * (l.extent - 1)
			l.at = 0
		}
		return
	}
}

// Copy copies the elements at the points of a shape from one value to another, which is ready to be written.
func Copy(dst *Value, to Layout, src *Value, from Layout, shape []int64) {
	source := src.buffer()
	Rows(shape, to, from, func(row Row) { dst.data.copyRow(source, row) })
}

// Read makes v, which gets the given shape, the elements of src to which a layout sends its points.
// It may be an alias of src.
func (v *Value) Read(src *Value, from Layout, shape []int64) {
	if from.Covers(src, shape) {
		v.Alias(src, shape)
		return
	}
	v.Resize(shape)
	v.form.SetDense(shape)
	Copy(v, v.form, src, from, shape)
}

// Covers reports whether l sends the points of a shape to all the elements of v, in their order.
func (l Layout) Covers(v *Value, shape []int64) bool {
	return l.Offset == 0 && Count(shape) == v.size && l.IsDense(shape)
}

// IsDense reports whether the strides are the row-major ones of a shape.
func (l Layout) IsDense(shape []int64) bool {
	stride := int64(1)
	for k := len(shape) - 1; k >= 0; k-- {
		if shape[k] != 1 && l.Strides[k] != stride {
			return false
		}
		stride *= shape[k]
	}
	return true
}

// Rearrange makes v, which gets the given shape, a transposed or repeated src: dimension k of v runs along
// dimension dims[k] of src, or repeats it if that is negative or has size 1. It may be an alias of src.
func (v *Value) Rearrange(src *Value, dims, shape []int64) {
	if !src.linear {
		src.form.SetDense(src.Shape)
	}
	var storage [8]int64
	from := Layout{src.form.Offset, storage[:0]}
	for _, dim := range dims {
		stride := int64(0)
		if dim >= 0 && src.Shape[dim] != 1 {
			stride = src.form.Strides[dim]
		}
		from.Strides = append(from.Strides, stride)
	}
	if src.linear {
		v.setLinear(shape, from)
	} else {
		v.Read(src, from, shape)
	}
}

// Next moves a point to the next of a shape in row-major order. After the last it returns false, at the first.
func Next(point, shape []int64) bool {
	for k := len(point) - 1; k >= 0; k-- {
		if point[k]++; point[k] < shape[k] {
			return true
		}
		point[k] = 0
	}
	return false
}

// PointOf returns the point at a row-major position of a shape.
func PointOf(position int64, shape []int64) []int64 {
	point := make([]int64, len(shape))
	for k := len(shape) - 1; k >= 0; k-- {
		point[k], position = position%shape[k], position/shape[k]
	}
	return point
}

// Zeros returns n zeros, in the storage of list if they fit.
func Zeros(list []int64, n int) []int64 {
	return append(list[:0], make([]int64, n)...)
}

// Around returns the numbers of elements before, along and after an axis of a shape.
func Around(shape []int64, axis int) (outer, along, inner int64) {
	return int64(Count(shape[:axis])), shape[axis], int64(Count(shape[axis+1:]))
}
