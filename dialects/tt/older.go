package tt

import "github.com/strata-compiler/strata/ir"

// RenamedOp implements ir.OpRenamer, for the names in Triton 3.3.
func (Dialect) RenamedOp(name string) *ir.OpKind {
	switch name {
	case "tt.experimental_descriptor_load":
		return &DescriptorLoadKind
	case "tt.experimental_descriptor_store":
		return &DescriptorStoreKind
	case "tt.experimental_descriptor_gather":
		return &DescriptorGatherKind
	case "tt.experimental_descriptor_scatter":
		return &DescriptorScatterKind
	}
	return nil
}

// RefusedOp implements ir.OpRefuser.
func (Dialect) RefusedOp(name string) string {
	if name == "tt.experimental_tensormap_create" || name == "tt.experimental_tensormap_fenceproxy_acquire" {
		return "it manages an NVIDIA descriptor; use tl.make_tensor_descriptor instead"
	}
	return ""
}

// Upgrade implements asm.OpUpgrader.
func (LoadOp) Upgrade(s *ir.State) { dropEmptyBoundaryCheck(s) }

// Upgrade implements asm.OpUpgrader.
func (StoreOp) Upgrade(s *ir.State) { dropEmptyBoundaryCheck(s) }

// Triton 3.3 to 3.6 give every load and store the attribute, which only a block pointer has a use for.
func dropEmptyBoundaryCheck(s *ir.State) {
	if dims, ok := s.Attr("boundaryCheck").(*ir.DenseArrayAttr); ok && dims.Len() == 0 {
		s.SetAttr("boundaryCheck", nil)
	}
}
