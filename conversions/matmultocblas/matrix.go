package matmultocblas

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A matrix is an operand as BLAS sees it: lines of neighbouring elements, a leading dimension apart.
type matrix struct {
	buffer *ir.Value
	rows   int // The dimension that counts the rows of A, B or C.
	along  int // The dimension along which a line runs.
	// Until measure, these are ir.Dynamic where the type does not give them.
	offset         ir.Mixed
	sizes, strides [2]ir.Mixed
}

func pairOf(static []int64) [2]ir.Mixed { return [2]ir.Mixed{{Static: static[0]}, {Static: static[1]}} }

func matricesOf(op linalg.MatmulOp, elem ir.Type) (matrices [3]matrix, ok bool) {
	m, n, k := affine.Dim(0), affine.Dim(1), affine.Dim(2)
	maps := op.IndexingMaps()
	for i, loops := range [3][2]affine.Expr{{m, k}, {k, n}, {m, n}} {
		t, isBuffer := op.Operand(i).Type().(*ir.MemRefType)
		rows := slices.Index(maps[i].Results(), loops[0])
		if !isBuffer || t.Elem() != elem || t.Space() != nil || t.Rank() != 2 || rows < 0 || maps[i].Result(1-rows) != loops[1] {
			return matrices, false
		}
		strides, offset, isStrided := t.StridesAndOffset()
		if !isStrided {
			return matrices, false
		}
		matrices[i] = matrix{op.Operand(i), rows, 1, ir.MixedInt(offset), pairOf(t.Shape()), pairOf(strides)}
		if !matrices[i].chooseLines() {
			return matrices, false
		}
	}
	return matrices, true
}

// chooseLines picks the dimension whose stride is 1 or else may be, and reports whether BLAS may accept the result.
func (m *matrix) chooseLines() bool {
	for _, stride := range [...]int64{1, ir.Dynamic} {
		for m.along = 1; m.along >= 0; m.along-- {
			if m.step().Static == stride && !slices.ContainsFunc(m.bounds(), bound.isBroken) {
				return true
			}
		}
	}
	return false
}

func (m *matrix) isRowMajor() bool { return m.along != m.rows }

// step returns the distance between neighbours in a line, which does not matter if there are none.
func (m *matrix) step() ir.Mixed {
	if m.sizes[m.along].Static == 1 {
		return ir.MixedInt(1)
	}
	return m.strides[m.along]
}

// leading returns the distance between lines. With only one, any that BLAS accepts will do.
func (m *matrix) leading() ir.Mixed {
	if m.sizes[1-m.along].Static == 1 {
		return m.sizes[m.along]
	}
	return m.strides[1-m.along]
}

// A bound says that one number is at most another.
type bound struct{ low, high ir.Mixed }

func (b bound) isStatic() bool { return b.low.Static != ir.Dynamic && b.high.Static != ir.Dynamic }
func (b bound) isBroken() bool { return b.isStatic() && b.low.Static > b.high.Static }

// bounds returns what BLAS requires of the matrix.
func (m *matrix) bounds() []bound {
	one, most := ir.MixedInt(1), ir.MixedInt(math.MaxInt32)
	return []bound{
		{one, m.step()}, {m.step(), one},
		{one, m.leading()}, {m.sizes[m.along], m.leading()}, {m.leading(), most}, {m.sizes[1-m.along], most},
	}
}

// measure reads from the buffer what its type does not give.
func (m *matrix) measure(site ir.Site) {
	var metadata *ir.Op
	for i, entry := range [...]*ir.Mixed{&m.offset, &m.sizes[0], &m.sizes[1], &m.strides[0], &m.strides[1]} {
		if entry.Static != ir.Dynamic {
			continue
		}
		if metadata == nil {
			metadata = memref.NewExtractStridedMetadata(site, m.buffer).Op
		}
		*entry = ir.MixedValue(metadata.Results()[1+i])
	}
}

// require adds the bounds that are known only at run time to a condition, which is nil while there are none.
func (m *matrix) require(site ir.Site, condition *ir.Value) *ir.Value {
	for _, b := range m.bounds() {
		if b.isStatic() || b.low == b.high {
			continue
		}
		holds := arith.NewCmpI(site, arith.Materialize(site, b.low), arith.Materialize(site, b.high), arith.CmpIPredicateSle).Out()
		if condition != nil {
			holds = arith.NewAndI(site, condition, holds).Out()
		}
		condition = holds
	}
	return condition
}

// address returns a pointer to the first element.
func (m *matrix) address(site ir.Site) *ir.Value {
	toI64 := func(index *ir.Value) *ir.Value { return arith.NewIndexCastUI(site, ir.I64, index).Out() }
	address := memref.NewExtractAlignedPointerAsIndex(site, m.buffer).Out()
	if m.offset.Static != 0 {
		size := arith.ConstIndex(site, int64(ir.StorageSize(linalg.ElementType(m.buffer))))
		address = arith.NewAddI(site, address, arith.NewMulI(site, arith.Materialize(site, m.offset), size).Out()).Out()
	}
	return llvm.NewIntToPtr(site, llvm.Ptr, toI64(address)).Out()
}
