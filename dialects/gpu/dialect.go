// Package gpu is the gpu dialect: kernels, their launches, and what threads do together, for no particular vendor.
package gpu

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the gpu dialect.
type Dialect struct{}

// The discardable attributes.
const (
	// ContainerModuleAttr marks a module whose functions launch kernels.
	ContainerModuleAttr = "gpu.container_module"
	// KernelAttr marks a function that the host can launch.
	KernelAttr = "gpu.kernel"
	// The sizes of every launch, on a function other than gpu.func, which has properties for them.
	KnownBlockSizeAttr   = "gpu.known_block_size"
	KnownGridSizeAttr    = "gpu.known_grid_size"
	KnownClusterSizeAttr = "gpu.known_cluster_size"
	// LoopMappingAttr, on an scf.parallel, holds a [LoopDimMap] for each dimension.
	LoopMappingAttr = "mapping"
)

// VerifyAttr implements ir.AttrVerifier.
func (Dialect) VerifyAttr(op *ir.Op, attr ir.NamedAttr) error {
	switch attr.Name {
	case KnownBlockSizeAttr, KnownGridSizeAttr, KnownClusterSizeAttr:
		if !ir.I32Array.Accepts(attr.Value) {
			return op.Errorf("%s must be a dense i32 array", attr.Name)
		}
		if !sizesProp.Accepts(attr.Value) {
			return op.Errorf("%s must contain exactly 3 elements", attr.Name)
		}
	case ContainerModuleAttr:
		if attr.Value == ir.Attr(ir.Unit) && op.Name() != "builtin.module" {
			return ir.Errorf(op.Loc(), "expected '%s' attribute to be attached to 'builtin.module'", attr.Name)
		}
	}
	return nil
}

// Directive implements asm.DirectiveProvider.
func (Dialect) Directive(name string) *asm.Directive {
	switch name {
	case "Async":
		return &asyncDirective
	case "Reduction":
		return &reductionDirective
	case "SizeType":
		return &sizeTypeDirective
	case "KernelArgs":
		return &kernelArgsDirective
	case "Handler":
		return &handlerDirective
	}
	return nil
}

// RunsOnDevice reports whether op lies in a gpu.launch or a gpu.module.
func RunsOnDevice(op *ir.Op) bool {
	for op = op.Parent(); op != nil; op = op.Parent() {
		if op.Kind() == &LaunchKind || op.Kind() == &ModuleKind {
			return true
		}
	}
	return false
}
