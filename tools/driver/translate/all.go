package translate

import (
	"io"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/targets/gpuhost"
	"github.com/strata-compiler/strata/targets/llvmir"
	"github.com/strata-compiler/strata/targets/nvvmir"
)

// All lists the translations that Strata has.
var All = []Translation{
	{Name: "mlir-to-llvmir", Help: "write the llvm dialect as textual LLVM IR", Export: ToLLVMIR},
	{Name: "serialize-spirv", Help: "write a spirv.module as a SPIR-V binary", Export: ToSPIRV},
	{Name: "deserialize-spirv", Help: "read a SPIR-V binary as a spirv.module", Import: FromSPIRV},
}

// llvmExtensions translate the dialects, other than llvm, that reach LLVM IR.
var llvmExtensions = []llvmir.Extension{nvvmir.Extension{}}

// ToLLVMIR is the Export of --mlir-to-llvmir.
func ToLLVMIR(root *ir.Op, options Options) (io.WriterTo, error) {
	module, err := llvmir.ChooseModule(root, options.Module)
	if err != nil {
		return nil, err
	}
	if err := gpuhost.Lower(module); err != nil {
		return nil, err
	}
	nvvmir.PrepareModule(module)
	return llvmir.Translate(module, llvmExtensions...)
}
