package gpu

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

// HandleType is a type with no parameters, whose values belong to the device's runtime.
type HandleType struct {
	ir.TypeBase
	name string
}

// The handles.
var (
	AsyncToken       = &HandleType{name: "gpu.async.token"}
	DenseTensor      = &HandleType{name: "gpu.sparse.dntensor_handle"}
	SparseMatrix     = &HandleType{name: "gpu.sparse.spmat_handle"}
	SpGEMMDescriptor = &HandleType{name: "gpu.sparse.spgemmop_handle"}
)

var (
	asyncToken       = ir.TypeConstraint{Summary: "async token type", Exactly: AsyncToken}
	denseTensor      = ir.TypeConstraint{Summary: "dense tensor handle type", Exactly: DenseTensor}
	sparseMatrix     = ir.TypeConstraint{Summary: "sparse matrix handle type", Exactly: SparseMatrix}
	spGEMMDescriptor = ir.TypeConstraint{Summary: "SpGEMM operation handle type", Exactly: SpGEMMDescriptor}
)

// QualifiedName implements ir.DialectAttr.
func (t *HandleType) QualifiedName() string { return t.name }

// Print implements ir.Attr.
func (*HandleType) Print(*ir.Printer) {}

// The roles of a matrix in C += A * B.
const (
	RoleA = "AOp"
	RoleB = "BOp"
	RoleC = "COp"
)

// MatrixType is a matrix that the threads of a subgroup hold together, in a layout that only the device knows.
type MatrixType struct {
	ir.TypeBase
	Rows, Columns int64
	Elem          ir.Type
	Role          string
}

// Matrix returns !gpu.mma_matrix<rows x columns x elem, role>.
func Matrix(rows, columns int64, elem ir.Type, role string) *MatrixType {
	return intern.Value(MatrixType{Rows: rows, Columns: columns, Elem: elem, Role: role})
}

// MatrixOf returns the type of a value that is a matrix.
func MatrixOf(v *ir.Value) *MatrixType { return v.Type().(*MatrixType) }

// QualifiedName implements ir.DialectAttr.
func (*MatrixType) QualifiedName() string { return "gpu.mma_matrix" }

// Children implements ir.Container.
func (t *MatrixType) Children() []ir.Attr { return []ir.Attr{t.Elem} }

// Print implements ir.Attr.
func (t *MatrixType) Print(p *ir.Printer) {
	p.Write("<")
	p.Dims([]int64{t.Rows, t.Columns})
	p.Type(t.Elem)
	p.Write(", ")
	p.Quoted(t.Role)
	p.Write(">")
}

// ParseType implements asm.TypeParser.
func (Dialect) ParseType(p *asm.Parser, mnemonic string) ir.Type {
	if mnemonic == "mma_matrix" {
		return parseMatrix(p)
	}
	for _, handle := range [...]*HandleType{AsyncToken, DenseTensor, SparseMatrix, SpGEMMDescriptor} {
		if handle.name[len("gpu."):] == mnemonic {
			return handle
		}
	}
	return nil
}

func parseMatrix(p *asm.Parser) ir.Type {
	start := p.Pos()
	p.Expect("<")
	shape, elem := p.Dims(), p.Type()
	p.Expect(",")
	role := p.StringLit()
	p.Expect(">")
	switch {
	case role != RoleA && role != RoleB && role != RoleC:
		p.Failf(start, "operand expected to be one of AOp, BOp or COp")
	case len(shape) != 2 || ir.CountDynamic(shape) > 0:
		p.Failf(start, "MMAMatrixType must have exactly two dimensions, both static")
	case !isMatrixElem(elem):
		p.Failf(start, "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64")
	}
	return Matrix(shape[0], shape[1], elem, role)
}

func isMatrixElem(t ir.Type) bool {
	return isSignedByte(t) || ir.IsInt(t) && ir.BitWidth(t) == 32 || isMatrixFloat(t)
}

// isSignedByte reports whether t is si8 or ui8.
func isSignedByte(t ir.Type) bool { return ir.IsInt(t) && !ir.IsSignlessInt(t) && ir.BitWidth(t) == 8 }

func isMatrixFloat(t ir.Type) bool { return t == ir.F16 || t == ir.F32 || t == ir.F64 }
