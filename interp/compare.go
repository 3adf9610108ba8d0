package interp

import (
	"bytes"
	"fmt"
	"math"

	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
)

// A Tolerance accepts got where |got - want| <= Absolute + Relative * |want|. NaN matches only NaN, and an infinity only
// itself. Integers must be equal.
type Tolerance struct{ Relative, Absolute float64 }

// A Mismatch is the error for arrays that differ.
type Mismatch struct {
	Count, Total int
	// At is the coordinates of the element that is furthest outside the tolerance.
	At        []int64
	Got, Want string
}

func (m *Mismatch) Error() string {
	return fmt.Sprintf("%d of %d elements differ; the worst is at %s: got %s, want %s", m.Count, m.Total, machine.Coordinates(m.At), m.Got, m.Want)
}

// Compare returns a *Mismatch if arrays differ in value, or another error if they do in size.
// Their shapes and types may differ.
func Compare(got, want *Array, tolerance Tolerance) error {
	if got.Len() != want.Len() {
		return fmt.Errorf("got the shape %s, want %s", machine.Coordinates(got.Shape), machine.Coordinates(want.Shape))
	}
	if got.Elem != nil {
		want.adopt(got.Elem)
	}
	if got.Elem == want.Elem && bytes.Equal(got.Data, want.Data) {
		return nil
	}
	m, worst, w := Mismatch{Total: got.Len()}, -1.0, tile.New(tile.ElemOf(want.elemOrBits()))
	got.eachChunk(func(g *tile.Value, start int, data []byte) {
		g.Decode(data, g.Whole())
		w.Resize(g.Shape)
		w.Decode(want.Data[int64(start)*w.Elem.Size:], w.Whole())
		for i := range g.Len() {
			x, y := got.number(g, i), want.number(w, i)
			excess := math.Abs(x - y)
			switch {
			case g.Elem.Format == nil && g.Elem == w.Elem:
				if g.Bits(i) == w.Bits(i) {
					continue
				}
			case x == y || math.IsNaN(x) && math.IsNaN(y):
				continue
			case math.IsNaN(excess) || math.IsInf(excess, 0):
				excess = math.Inf(1)
			case g.Elem.Format != nil || w.Elem.Format != nil:
				if excess -= tolerance.Absolute + tolerance.Relative*math.Abs(y); excess <= 0 {
					continue
				}
			}
			if m.Count++; excess > worst {
				worst, m.At = excess, tile.PointOf(int64(start+i), got.Shape)
				m.Got = string(g.AppendElement(nil, i, tile.Style{Unsigned: got.isUnsigned()}))
				m.Want = string(w.AppendElement(nil, i, tile.Style{Unsigned: want.isUnsigned()}))
			}
		}
	})
	if m.Count == 0 {
		return nil
	}
	return &m
}
