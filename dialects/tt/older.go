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
