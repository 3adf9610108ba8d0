package main

import (
	"fmt"
	"slices"
	"strings"
)

// The operand kinds that the dialect has, with the name of each one's attribute.
var enums = []struct{ kind, mnemonic string }{
	{"AddressingModel", "addressing_model"}, {"BuiltIn", "built_in"}, {"Capability", "capability"},
	{"Decoration", "decoration"}, {"Dim", "dim"}, {"ExecutionMode", "execution_mode"},
	{"ExecutionModel", "execution_model"}, {"FPEncoding", "f_p_encoding"}, {"FPFastMathMode", "fastmath_mode"},
	{"FPRoundingMode", "fp_rounding_mode"}, {"FunctionControl", "function_control"},
	{"GroupOperation", "group_operation"}, {"ImageFormat", "image_format"}, {"ImageOperands", "image_operands"},
	{"LinkageType", "linkage_type"}, {"LoadCacheControl", "load_cache_control"}, {"LoopControl", "loop_control"},
	{"MemoryAccess", "memory_access"}, {"MemoryModel", "memory_model"}, {"MemorySemantics", "memory_semantics"},
	{"PackedVectorFormat", "packed_vector_format"}, {"Scope", "scope"}, {"SelectionControl", "selection_control"},
	{"StorageClass", "storage_class"}, {"StoreCacheControl", "store_cache_control"},
}

// MLIR 22 spells these enumerants differently, mostly as an older grammar did.
var spellings = map[string]string{
	"1D": "Dim1D", "2D": "Dim2D", "3D": "Dim3D", "Relaxed": "None", "OptNoneEXT": "OptNoneINTEL",
	"AllowContract": "AllowContractFastINTEL", "AllowReassoc": "AllowReassocINTEL",
	"BlockingPipesALTERA":                     "BlockingPipesALTERA",
	"BFloat16ConversionINTEL":                 "Bfloat16ConversionINTEL",
	"ComputeDerivativeGroupLinearKHR":         "ComputeDerivativeGroupLinearNV",
	"ComputeDerivativeGroupQuadsKHR":          "ComputeDerivativeGroupQuadsNV",
	"DerivativeGroupLinearKHR":                "DerivativeGroupLinearNV",
	"DerivativeGroupQuadsKHR":                 "DerivativeGroupQuadsNV",
	"GroupNonUniformPartitionedEXT":           "GroupNonUniformPartitionedNV",
	"InvalidateAfterReadINTEL":                "InvalidateAfterR",
	"LongCompositesINTEL":                     "LongConstantCompositeINTEL",
	"PartitionedExclusiveScanEXT":             "PartitionedExclusiveScanNV",
	"PartitionedInclusiveScanEXT":             "PartitionedInclusiveScanNV",
	"PartitionedReduceEXT":                    "PartitionedReduceNV",
	"StorageTensorArrayDynamicIndexingARM":    "StorageTensorArrayDynamicIndexingEXT",
	"StorageTensorArrayNonUniformIndexingARM": "StorageTensorArrayNonUniformIndexingEXT",
	"UniformAndStorageBuffer16BitAccess":      "StorageUniform16",
}

// These extensions add no instruction or enumerant, so the grammar does not name them.
var unlistedExtensions = []string{"SPV_KHR_non_semantic_info", "SPV_KHR_relaxed_extended_instruction", "SPV_INTEL_long_constant_composite"}

func keyword(kind string, e entry) string {
	stem, renamed := strings.CutSuffix(e.Enumerant, "ALTERA")
	switch {
	case spellings[e.Enumerant] != "":
		return spellings[e.Enumerant]
	case renamed && slices.Contains(e.Aliases, stem+"INTEL"):
		return stem + "INTEL"
	case strings.HasSuffix(kind, "CacheControl"):
		return strings.TrimSuffix(e.Enumerant, "INTEL")
	}
	return e.Enumerant
}

// extensionSuffix turns SPV_KHR_ray_query into KHRRayQuery.
func extensionSuffix(name string) (suffix string) {
	for _, word := range strings.Split(name, "_")[1:] {
		suffix += strings.ToUpper(word[:1]) + word[1:]
	}
	return suffix
}

func (g *generator) enum(kind, mnemonic, extra string, cases []string) {
	g.printf("\n// %sEnum is #spirv.%s.\nvar %[1]sEnum = ir.Enum[%[1]s]{Name: \"spirv.%[2]s\", %[3]sCases: []ir.EnumCase{", kind, mnemonic, extra)
	g.packed(cases)
	g.printf("}}\n")
}

func (g *generator) enums() {
	for _, enum := range enums {
		kind, extra := g.kind(enum.kind), ""
		if kind.Category == "BitEnum" {
			extra = `Separator: "|", `
		}
		var cases []string
		for _, e := range kind.Enumerants {
			value, word, suffix := e.Value, keyword(enum.kind, e), ""
			if number, ok := value.(float64); ok {
				value = int64(number)
			}
			if enum.kind == "Dim" && word != e.Enumerant {
				suffix = fmt.Sprintf(", Go: %q", e.Enumerant)
			}
			cases = append(cases, fmt.Sprintf("{Keyword: %q, Value: %v%s}", word, value, suffix))
		}
		g.enum(enum.kind, enum.mnemonic, extra, cases)
	}
	g.enum("Extension", "ext", "", g.extensionCases())

	g.printf("\n// enumRequirements has, for each case of an enum, an index into requirements.\nvar enumRequirements = [...]enumRequirement{\n")
	for _, enum := range enums {
		var indices []string
		for _, e := range g.kind(enum.kind).Enumerants {
			indices = append(indices, fmt.Sprint(g.enumerantRequirement(enum.kind, e)))
		}
		g.printf("{(*ir.EnumDef)(&%sEnum), []uint16{", enum.kind)
		g.packed(indices)
		g.printf("}},\n")
	}
	g.printf("}\n\n// decorationLayouts has the layout of the parameters of each case of DecorationEnum.\nvar decorationLayouts = [...]string{")
	var layouts []string
	for _, e := range g.kind("Decoration").Enumerants {
		layouts = append(layouts, fmt.Sprintf("%q", layout(e.Parameters)))
	}
	g.packed(layouts)
	g.printf("}\n")
}

func (g *generator) extensionCases() (cases []string) {
	names, entries := slices.Clone(unlistedExtensions), slices.Clone(g.core.Instructions)
	for _, kind := range g.core.Kinds {
		entries = append(entries, kind.Enumerants...)
	}
	for _, e := range entries {
		names = append(names, e.Extensions...)
	}
	slices.Sort(names)
	for i, name := range slices.Compact(names) {
		cases = append(cases, fmt.Sprintf("{Keyword: %q, Value: %d, Go: %q}", name, i, extensionSuffix(name)))
	}
	return cases
}
