package llvm

import (
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// AddressSpace is a memory space, by its number.
var AddressSpace = record.Def{Name: "llvm.address_space", Separator: ", ", Fields: []record.Field{
	{Name: "addressSpace", Attr: &record.Uint32},
}}

// MemoryEffects says how a function touches each kind of memory.
var MemoryEffects = record.Def{Name: "llvm.memory_effects", Fields: []record.Field{
	{Name: "other", Attr: &modRefEnum},
	{Name: "argMem", Attr: &modRefEnum},
	{Name: "inaccessibleMem", Attr: &modRefEnum},
	{Name: "errnoMem", Attr: &modRefEnum},
	{Name: "targetMem0", Attr: &modRefEnum},
	{Name: "targetMem1", Attr: &modRefEnum},
}}

// AliasScopeDomain is a set of alias scopes.
var AliasScopeDomain = record.Def{Name: "llvm.alias_scope_domain", Alias: true, Fields: []record.Field{
	{Name: "id", Attr: &ir.AnyAttr},
	{Name: "description", Attr: &ir.StringProp, Optional: true},
}}

// AliasScope names accesses that others can promise not to alias.
var AliasScope = record.Def{Name: "llvm.alias_scope", Alias: true, Fields: []record.Field{
	{Name: "id", Attr: &scopeID},
	{Name: "domain", Attr: &AliasScopeDomain},
	{Name: "description", Attr: &ir.StringProp, Optional: true},
}}

// AccessGroup names accesses that a loop can declare parallel.
var AccessGroup = record.Def{Name: "llvm.access_group", Alias: true, Fields: []record.Field{
	{Name: "id", Attr: &distinct},
}}

// TBAARoot is the root of a tree of types, for alias analysis.
var TBAARoot = record.Def{Name: "llvm.tbaa_root", Alias: true, Bare: true, Fields: []record.Field{
	{Name: "id", Attr: &ir.StringProp, Optional: true},
}}

// TBAAMember is a type at an offset within another.
var TBAAMember = record.Def{Name: "llvm.tbaa_member", Separator: ", ", Fields: []record.Field{
	{Name: "typeDesc", Attr: &tbaaNode},
	{Name: "offset", Attr: &record.Int},
}}

// TBAATypeDescriptor is a type of the source language, for alias analysis.
var TBAATypeDescriptor = record.Def{Name: "llvm.tbaa_type_desc", Alias: true, Fields: []record.Field{
	{Name: "id", Attr: &ir.StringProp},
	{Name: "members", Attr: &TBAAMember, List: true, Brackets: "{}"},
}}

// TBAATag says which member of which type an access touches.
var TBAATag = record.Def{Name: "llvm.tbaa_tag", Alias: true, Fields: []record.Field{
	{Name: "base_type", Attr: &TBAATypeDescriptor},
	{Name: "access_type", Attr: &TBAATypeDescriptor},
	{Name: "offset", Attr: &record.Int},
	{Name: "constant", Attr: &ir.BoolProp, Default: false},
}}

// MMRATag relaxes the memory model between accesses.
var MMRATag = record.Def{Name: "llvm.mmra_tag", Alias: true, Separator: ":", Fields: []record.Field{
	{Name: "prefix", Attr: &ir.StringProp},
	{Name: "suffix", Attr: &ir.StringProp},
}}

// ConstantRange is the integers from lower up to but excluding upper, wrapping around.
var ConstantRange = record.Def{Name: "llvm.constant_range", Parse: parseRange, Print: printRange, Fields: []record.Field{
	{Name: "lower", Attr: &ir.AnyInteger},
	{Name: "upper", Attr: &ir.AnyInteger},
}}

// VScaleRange bounds the scale of scalable vectors.
var VScaleRange = record.Def{Name: "llvm.vscale_range", Fields: []record.Field{
	{Name: "minRange", Attr: &ir.AnyInteger},
	{Name: "maxRange", Attr: &ir.AnyInteger},
}}

// TargetFeatures turns features of a processor on or off.
var TargetFeatures = record.Def{Name: "llvm.target_features", Separator: ", ", Verify: verifyFeatures, Fields: []record.Field{
	{Name: "features", Attr: &ir.StringProp, List: true, Brackets: "[]"},
}}

// TargetMachine names the machine that a module is for.
var TargetMachine = record.Def{Name: "llvm.target", Fields: []record.Field{
	{Name: "triple", Attr: &ir.StringProp},
	{Name: "chip", Attr: &ir.StringProp},
	{Name: "features", Attr: &TargetFeatures, Optional: true},
}}

// Undef is the constant of llvm.mlir.undef.
var Undef = record.Def{Name: "llvm.undef", Bare: true}

// Poison is the constant of llvm.mlir.poison.
var Poison = record.Def{Name: "llvm.poison", Bare: true}

// Zero is the constant of llvm.mlir.zero.
var Zero = record.Def{Name: "llvm.zero", Bare: true}

// LocalEquivalent is the constant of llvm.dso_local_equivalent.
var LocalEquivalent = record.Def{
	Name: "llvm.dso_local_equivalent", Fields: []record.Field{{Name: "sym", Attr: &ir.FlatSymbolRefProp}},
	Parse: func(p *asm.Parser) []ir.Attr { return []ir.Attr{ir.SymbolRef(p.SymbolName())} },
	Print: func(p *ir.Printer, values []ir.Attr) { p.Write(" "); p.Attr(values[0]) },
}

// BlockTag numbers a block within its function.
var BlockTag = record.Def{Name: "llvm.blocktag", Fields: []record.Field{
	{Name: "id", Attr: &record.Uint32},
}}

// BlockAddress names a tagged block.
var BlockAddress = record.Def{Name: "llvm.blockaddress", Fields: []record.Field{
	{Name: "function", Attr: &ir.FlatSymbolRefProp},
	{Name: "tag", Attr: &BlockTag},
}}

// VecTypeHint is the type in which an OpenCL kernel mostly computes.
var VecTypeHint = record.Def{Name: "llvm.vec_type_hint", Fields: []record.Field{
	{Name: "hint", Attr: &ir.AnyType},
	{Name: "is_signed", Attr: &ir.BoolProp, Default: false},
}}

// WorkgroupAttribution describes the shared memory behind a kernel's argument.
var WorkgroupAttribution = record.Def{Name: "llvm.mlir.workgroup_attribution", Separator: ", ", Fields: []record.Field{
	{Name: "num_elements", Attr: &ir.AnyInteger},
	{Name: "element_type", Attr: &ir.AnyType},
}}

// Dereferenceable says how many bytes can be read through a pointer.
var Dereferenceable = record.Def{Name: "llvm.dereferenceable", Fields: []record.Field{
	{Name: "bytes", Attr: &record.Uint},
	{Name: "mayBeNull", Attr: &ir.BoolProp, Default: false},
}}

// ModuleFlag is a setting, and how the linker merges it.
var ModuleFlag = record.Def{Name: "llvm.mlir.module_flag", Separator: ", ", Verify: verifyModuleFlag, Fields: []record.Field{
	{Name: "behavior", Attr: &flagBehaviorEnum},
	{Name: "key", Attr: &ir.StringProp},
	{Name: "value", Attr: &ir.AnyAttr},
}}

// CallGraphProfileEntry counts the calls from one function to another.
var CallGraphProfileEntry = record.Def{Name: "llvm.cgprofile_entry", Fields: []record.Field{
	{Name: "from", Attr: &ir.FlatSymbolRefProp, Optional: true},
	{Name: "to", Attr: &ir.FlatSymbolRefProp, Optional: true},
	{Name: "count", Attr: &record.Uint},
}}

// ProfileSummaryDetail is one percentile of a profile's counts.
var ProfileSummaryDetail = record.Def{Name: "llvm.profile_summary_detailed", Fields: []record.Field{
	{Name: "cut_off", Attr: &record.Uint32},
	{Name: "min_count", Attr: &record.Uint},
	{Name: "num_counts", Attr: &record.Uint},
}}

// ProfileSummary sums up a profile's counts.
var ProfileSummary = record.Def{Name: "llvm.profile_summary", Fields: []record.Field{
	{Name: "format", Attr: &profileFormatEnum},
	{Name: "total_count", Attr: &record.Uint},
	{Name: "max_count", Attr: &record.Uint},
	{Name: "max_internal_count", Attr: &record.Uint},
	{Name: "max_function_count", Attr: &record.Uint},
	{Name: "num_counts", Attr: &record.Uint},
	{Name: "num_functions", Attr: &record.Uint},
	{Name: "is_partial_profile", Attr: &record.Uint, Optional: true},
	{Name: "partial_profile_ratio", Attr: &anyFloatAttr, Optional: true},
	{Name: "detailed_summary", Attr: &ProfileSummaryDetail, List: true},
}}

// DependentLibraries names libraries to link.
var DependentLibraries = record.Def{Name: "llvm.dependent_libraries", Separator: ", ", Fields: []record.Field{
	{Name: "libs", Attr: &ir.StringProp, Optional: true, List: true},
}}

var records = []*record.Def{
	&LoopVectorize, &LoopInterleave, &LoopUnroll, &LoopUnrollAndJam, &LoopLICM, &LoopDistribute, &LoopPipeline,
	&LoopPeeled, &LoopUnswitch, &LoopAnnotation,
	&DIExpressionElem, &DIExpression, &DINullType, &DIBasicType, &DICompileUnit, &DICompositeType, &DIDerivedType,
	&DIFile, &DIGlobalVariableExpression, &DIGlobalVariable, &DILexicalBlock, &DILexicalBlockFile, &DILocalVariable,
	&DISubprogram, &DIModule, &DINamespace, &DIImportedEntity, &DIAnnotation, &DISubrange, &DICommonBlock,
	&DIGenericSubrange, &DISubroutineType, &DILabel, &DIStringType,
	&AddressSpace, &MemoryEffects, &AliasScopeDomain, &AliasScope, &AccessGroup, &TBAARoot, &TBAAMember,
	&TBAATypeDescriptor, &TBAATag, &MMRATag, &ConstantRange, &VScaleRange, &TargetFeatures, &TargetMachine, &Undef,
	&Poison, &Zero, &BlockTag, &BlockAddress, &VecTypeHint, &WorkgroupAttribution, &Dereferenceable, &ModuleFlag,
	&CallGraphProfileEntry, &ProfileSummaryDetail, &ProfileSummary, &DependentLibraries, &LocalEquivalent,
}
