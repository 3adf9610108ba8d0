package ktdp

import (
	"slices"
	"sync/atomic"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A box holds what every view and tile of one shape shares. Building a set costs far more than the op that uses it.
type box struct {
	tile     *AccessTileType
	set      *ir.IntegerSetAttr
	identity *ir.AffineMapAttr
}

const boxCacheBits = 9

// boxCache keeps the latest box for each hash of a shape.
var boxCache [1 << boxCacheBits]atomic.Pointer[box]

func boxOf(shape []int64) *box {
	var hash uint64
	for _, size := range shape {
		hash = (hash + uint64(size) + 1) * 0x9E3779B97F4A7C15
	}
	slot := &boxCache[hash>>(64-boxCacheBits)]
	if cached := slot.Load(); cached != nil && slices.Equal(cached.tile.Shape(), shape) {
		return cached
	}
	made := &box{AccessTile(shape), ir.IntegerSet(boxSet(shape)), ir.AffineMap(affine.Identity(len(shape)))}
	slot.Store(made)
	return made
}

func boxSet(shape []int64) *affine.Set {
	if len(shape) == 0 { // A set needs a constraint, and this is the one that the Spyre passes give.
		return affine.NewSet(0, 0, affine.Constraint{Expr: affine.Const(0)})
	}
	constraints, symbols := make([]affine.Constraint, 0, 2*len(shape)), 0
	for k, size := range shape {
		room := affine.Neg(affine.Dim(k))
		if size == ir.Dynamic {
			room = affine.Sub(affine.Add(room, affine.Symbol(symbols)), affine.Const(1))
			symbols++
		} else {
			room = affine.Add(room, affine.Const(size-1))
		}
		constraints = append(constraints, affine.Constraint{Expr: affine.Dim(k)}, affine.Constraint{Expr: room})
	}
	return affine.NewSet(len(shape), symbols, constraints...)
}

// Box returns the set of the points p with 0 <= p < shape. Each ir.Dynamic extent takes the next symbol.
func Box(shape []int64) *affine.Set { return boxOf(shape).set.Set }
