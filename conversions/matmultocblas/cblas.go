// Package matmultocblas turns linalg.matmul on memrefs into calls of cblas_sgemm and cblas_dgemm.
//
// The calls take only i32, floats and !llvm.ptr, so they are plain C calls once func is lowered to LLVM. They suit
// a BLAS whose int has 32 bits.
package matmultocblas

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/conversions/linalgtoloops"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/externs"
)

// Pass is --convert-matmul-to-cblas.
var Pass = pass.Def[pass.NoOptions]{
	Name: "convert-matmul-to-cblas",
	Doc:  "Turns each linalg.matmul on f32 or f64 memrefs, whose layouts BLAS can describe, into a call of cblas_sgemm or cblas_dgemm.",
	On:   pass.OpNamed("builtin.module"),
	Run:  run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	var symbols ir.Symbols
	var failures []error
	rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
	for _, op := range ir.Collect[linalg.MatmulOp](root) {
		converted, err := Convert(rw, op, &symbols)
		changed, failures = changed || converted, append(failures, err)
	}
	ctx.SetChanged(changed)
	return errors.Join(failures...)
}

// The values of CBLAS_LAYOUT and CBLAS_TRANSPOSE.
const (
	rowMajor, columnMajor  = 101, 102
	noTranspose, transpose = 111, 112
)

// Convert replaces op with a call that computes C += A*B, declares the function in the module, and reports whether it
// did. It leaves an op that BLAS cannot do: one on tensors or other element types, that broadcasts, or whose matrix has no
// unit stride. Where that depends on sizes and strides known only at run time, the call is guarded, and loops stand in.
// It fails if the module has something else of the function's name.
func Convert(rw *rewrite.Rewriter, op linalg.MatmulOp, symbols *ir.Symbols) (bool, error) {
	module, elem := ir.EnclosingWith(op.Op, ir.SymbolTable), linalg.ElementType(op.Operand(2))
	name := "cblas_sgemm"
	if elem == ir.F64 {
		name = "cblas_dgemm"
	} else if elem != ir.F32 {
		return false, nil
	}
	matrices, ok := matricesOf(op, elem)
	if !ok || !ir.Is[builtin.ModuleOp](module) {
		return false, nil
	}
	signature := ir.Function(append(slices.Repeat([]ir.Type{ir.I32}, 6), elem, llvm.Ptr, ir.I32, llvm.Ptr, ir.I32, elem, llvm.Ptr, ir.I32), nil)
	rw.At(op.Op)
	if err := externs.Declare(rw, symbols, module, name, signature); err != nil {
		return false, err
	}

	var guard *ir.Value
	for i := range matrices {
		matrices[i].measure(rw)
		guard = matrices[i].require(rw, guard)
	}
	call := func() []*ir.Value { return funcs.NewCall(rw, nil, arguments(rw, matrices, elem), name).Results() }
	if guard == nil {
		call()
	} else {
		scf.BuildIf(rw, nil, guard, call, func() []*ir.Value {
			linalgtoloops.ForLoops.Build(rw, op)
			return nil
		})
	}
	rw.Erase(op)
	return true, nil
}

func arguments(site ir.Site, matrices [3]matrix, elem ir.Type) []*ir.Value {
	a, b, c := matrices[0], matrices[1], matrices[2]
	choose := func(condition bool, yes, no int64) *ir.Value {
		if condition {
			return arith.ConstInt(site, ir.I32, yes)
		}
		return arith.ConstInt(site, ir.I32, no)
	}
	one := arith.ConstFloat(site, elem, 1)
	return []*ir.Value{
		choose(c.isRowMajor(), rowMajor, columnMajor),
		choose(a.isRowMajor() == c.isRowMajor(), noTranspose, transpose), choose(b.isRowMajor() == c.isRowMajor(), noTranspose, transpose),
		toInt(site, c.sizes[c.rows]), toInt(site, c.sizes[1-c.rows]), toInt(site, b.sizes[b.rows]),
		one, a.address(site), toInt(site, a.leading()), b.address(site), toInt(site, b.leading()),
		one, c.address(site), toInt(site, c.leading()),
	}
}

func toInt(site ir.Site, n ir.Mixed) *ir.Value {
	if n.Value == nil {
		return arith.ConstInt(site, ir.I32, n.Static)
	}
	return arith.NewIndexCast(site, ir.I32, n.Value).Out()
}
