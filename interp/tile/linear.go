package tile

// Offsets, pointers and masks are mostly linear in the position of the element. Such a tensor is kept as its formula
// and written out only if an op needs that, so a load through it costs no more than a load of a box.

// Linear returns the formula of an integer tensor, if it is known. No element has wrapped around.
func (v *Value) Linear() (form Layout, ok bool) { return v.form, v.linear }

// Uniform returns the one value of the elements of an integer tensor or scalar, if it is known to have just one.
func (v *Value) Uniform() (int64, bool) {
	if !v.linear {
		if v.size == 1 && v.Elem.Class == Int {
			return v.Int(), true
		}
		return 0, false
	}
	for _, stride := range v.form.Strides {
		if stride != 0 {
			return 0, false
		}
	}
	return v.form.Offset, true
}

// SetLinear makes each element of v, which gets the given shape, the place to which form sends its position.
// It does nothing, and returns false, if one would not fit.
func (v *Value) SetLinear(shape []int64, form Layout) bool {
	low, high, ok := form.Span(shape)
	if ok = ok && v.Elem.Wrap(low) == low && v.Elem.Wrap(high) == high; ok {
		v.setLinear(shape, form)
	}
	return ok
}

// SplatInt makes every element of v, which gets the given shape, n.
func (v *Value) SplatInt(n int64, shape []int64) {
	v.setLinear(shape, Layout{n, Zeros(v.form.Strides, len(shape))})
}

func (v *Value) setLinear(shape []int64, form Layout) {
	v.setShape(shape)
	v.form = Layout{form.Offset, append(v.form.Strides[:0], form.Strides...)}
	v.linear, v.pending, v.borrowed, v.lent = true, true, false, false
}

// reshapeLinear keeps the formula when only dimensions of size 1 come or go.
func (v *Value) reshapeLinear(src *Value, shape []int64) bool {
	if n, ok := src.Uniform(); ok {
		v.SplatInt(n, shape)
		return true
	}
	var storage [8]int64
	form, from := Layout{src.form.Offset, storage[:0]}, 0
	for _, extent := range shape {
		if extent == 1 {
			form.Strides = append(form.Strides, 0)
			continue
		}
		for from < len(src.Shape) && src.Shape[from] == 1 {
			from++
		}
		if from == len(src.Shape) || src.Shape[from] != extent {
			return false
		}
		form.Strides = append(form.Strides, src.form.Strides[from])
		from++
	}
	v.setLinear(shape, form)
	return true
}

func (v *Value) expand() {
	v.data, v.pending = v.own, false
	v.own.resize(v.size)
	items := v.own.(*flat[int64]).items
	Rows(v.Shape, v.form, v.form, func(row Row) {
		for i := range items[:row.Len] {
			items[i] = row.From
			row.From += row.FromStep
		}
		items = items[row.Len:]
	})
}
