// Package ops gives each dialect's ops their meaning at run time, in a file or a few for each dialect.
package ops

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/index"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
)

// Semantics covers every dialect that the interpreter runs.
type Semantics struct{}

// Compile implements exec.Semantics.
func (Semantics) Compile(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op.Kind().Dialect.(type) {
	case affine.Dialect:
		return compileAffine(c, op)
	case arith.Dialect:
		return compileArith(c, op)
	case bufferization.Dialect:
		return compileBufferization(c, op)
	case builtin.Dialect, cf.Dialect, funcs.Dialect, ub.Dialect:
		return compileBasic(c, op)
	case index.Dialect:
		return compileIndex(c, op)
	case ktdp.Dialect:
		return compileKTDP(c, op)
	case linalg.Dialect:
		return compileLinalg(c, op)
	case gpu.Dialect, llvm.Dialect:
		return compileHint(c, op)
	case memref.Dialect:
		return compileMemRef(c, op)
	case math.Dialect:
		return compileMath(c, op)
	case quant.Dialect:
		return compileQuant(c, op)
	case scf.Dialect:
		return compileSCF(c, op)
	case tensor.Dialect:
		return compileTensor(c, op)
	case tt.Dialect:
		return compileTT(c, op)
	case vector.Dialect:
		return compileVector(c, op)
	}
	return unsupported()
}

func unsupported() exec.Step {
	tile.Failf("the interpreter cannot run this op")
	return nil
}

// ElemOf implements exec.Semantics. A pointer is a 64-bit byte address.
func (Semantics) ElemOf(t ir.Type) *tile.Elem {
	if arg, ok := t.(*ktdp.RuntimeArgType); ok {
		t = arg.Underlying
	}
	if holder, elem := ir.ContainerOf(t); holder&(ir.InTensor|ir.InVector) != 0 {
		return storedElem(elem)
	}
	if ir.Isa[*tt.PointerType](t) && tt.BlockOf(t) == nil || ir.Isa[*ir.ComplexType](t) || ir.Isa[quant.Type](t) {
		return storedElem(t)
	}
	return tile.ElemOf(t)
}

// storedElem returns the Elem for the elements of a tensor or of memory.
func storedElem(t ir.Type) *tile.Elem {
	if ir.Isa[*tt.PointerType](t) {
		t = ir.I64
	} else if quantized, ok := t.(quant.Type); ok && quantized.Storage().Bits > 0 {
		t = quantized.Storage().Type()
	}
	elem := tile.ElemOf(t)
	if elem == nil {
		tile.Failf("the interpreter has no elements of type %v", t)
	}
	return elem
}

// memoryElem returns the numbers that a memref of type t holds, and the shape of its elements if those are vectors.
func memoryElem(t ir.Type) (elem *tile.Elem, lanes []int64) {
	if v, ok := ir.ElemOf(t).(*ir.VectorType); ok {
		return storedElem(v.Elem()), append([]int64{}, v.Shape()...)
	}
	return storedElem(ir.ElemOf(t)), nil
}

// IsLanewise implements exec.Semantics.
func (Semantics) IsLanewise(op *ir.Op) bool {
	switch op.Kind() {
	case &tensor.ExtractKind, &affine.ApplyKind, &affine.MinKind, &affine.MaxKind:
		return true
	case &tt.ExternElementwiseKind: // Its equivalent may have a scalar constant.
		return false
	}
	return op.Has(ir.Elementwise) && len(op.Regions()) == 0 || ir.Is[arith.Evaluator](op)
}

// IsAtomic reports whether an op's result depends on the order of the cores, even in a program without races.
func IsAtomic(op *ir.Op) bool {
	switch op.Kind() {
	case &tt.AtomicRMWKind, &tt.AtomicCASKind, &tt.DescriptorReduceKind, &memref.AtomicRMWKind, &memref.GenericAtomicRMWKind:
		return true
	}
	return false
}

// MayPrint reports whether an op prints, or declares a function that may.
func MayPrint(op *ir.Op) bool {
	return op.Kind() == &tt.PrintKind || op.Kind() == &vector.PrintKind || isDeclaration(op)
}

// view returns op as its own view.
func view(op *ir.Op) any { return op.Kind().View(op) }

// alias returns the step for an op that passes its first operand on.
func alias(c *exec.Compiler, op *ir.Op) exec.Step {
	in, out := c.Reg(op.Operand(0)), c.Reg(op.Out())
	return func() { out.Alias(in, in.Shape) }
}

// reshape returns the step for an op that gives its first operand's elements another shape.
func reshape(c *exec.Compiler, op *ir.Op, shape func() []int64) exec.Step {
	in, out := c.Reg(op.Operand(0)), c.Reg(op.Out())
	return func() { out.Alias(in, shape()) }
}

// checkShape fails unless a shape is one that a type allows.
func checkShape(shape []int64, t ir.Type) {
	if shaped, ok := t.(ir.Shaped); ok && shaped.HasRank() && !ir.CompatibleShapes(shape, shaped.Shape()) {
		tile.Failf("the shape %s does not fit the type %v", machine.Coordinates(shape), t)
	}
}
