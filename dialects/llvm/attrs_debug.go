package llvm

import (
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

// DIExpressionElem is one DWARF operation, with its arguments.
var DIExpressionElem = record.Def{Name: "llvm.di_expression_elem", Parse: parseOperation, Print: printOperation, Fields: []record.Field{
	{Name: "opcode", Attr: &ir.StringProp},
	{Name: "arguments", Attr: &ir.AnyAttr, Optional: true, List: true},
}}

// DIExpression says how to find a value.
var DIExpression = record.Def{Name: "llvm.di_expression", Separator: ", ", Fields: []record.Field{
	{Name: "operations", Attr: &DIExpressionElem, Optional: true, List: true, Brackets: "[]"},
}}

// DINullType stands for void, or for variadic arguments.
var DINullType = record.Def{Name: "llvm.di_null_type", Alias: true, Bare: true}

// DIBasicType describes a number.
var DIBasicType = record.Def{Name: "llvm.di_basic_type", Alias: true, Fields: []record.Field{
	{Name: "tag", Attr: &dwarfTag, Optional: true},
	{Name: "name", Attr: &ir.StringProp},
	{Name: "sizeInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "encoding", Attr: &dwarfEncoding, Optional: true},
}}

// DICompileUnit describes one run of a front end.
var DICompileUnit = record.Def{Name: "llvm.di_compile_unit", Alias: true, Fields: []record.Field{
	{Name: "id", Attr: &distinct},
	{Name: "sourceLanguage", Attr: &dwarfLanguage},
	{Name: "file", Attr: &DIFile},
	{Name: "producer", Attr: &ir.StringProp, Optional: true},
	{Name: "isOptimized", Attr: &ir.BoolProp},
	{Name: "emissionKind", Attr: &diEmissionEnum},
	{Name: "nameTableKind", Attr: &diNameTableEnum, Default: "Default"},
	{Name: "splitDebugFilename", Attr: &ir.StringProp, Optional: true},
}}

// DICompositeType describes a struct, array or enum. With isRecSelf it stands for the enclosing one of that recId.
var DICompositeType = record.Def{Name: "llvm.di_composite_type", Alias: true, Fields: []record.Field{
	{Name: "recId", Attr: &distinct, Optional: true},
	{Name: "isRecSelf", Attr: &ir.BoolProp, Default: false},
	{Name: "tag", Attr: &dwarfTag, Optional: true},
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "line", Attr: &record.Uint32, Default: 0},
	{Name: "scope", Attr: &diScope, Optional: true},
	{Name: "baseType", Attr: &diType, Optional: true},
	{Name: "flags", Attr: &diFlagsEnum, Default: "Zero"},
	{Name: "sizeInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "alignInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "dataLocation", Attr: &DIExpression, Optional: true},
	{Name: "rank", Attr: &DIExpression, Optional: true},
	{Name: "allocated", Attr: &DIExpression, Optional: true},
	{Name: "associated", Attr: &DIExpression, Optional: true},
	{Name: "elements", Attr: &diNode, Optional: true, List: true},
}}

// DIDerivedType describes a pointer, member, typedef or qualified type.
var DIDerivedType = record.Def{Name: "llvm.di_derived_type", Alias: true, Fields: []record.Field{
	{Name: "tag", Attr: &dwarfTag, Optional: true},
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "baseType", Attr: &diType, Optional: true},
	{Name: "sizeInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "alignInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "offsetInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "dwarfAddressSpace", Attr: &record.Uint32, Optional: true},
	{Name: "extraData", Attr: &diNode, Optional: true},
}}

// DIFile names a source file.
var DIFile = record.Def{Name: "llvm.di_file", Alias: true, Separator: " in ", Fields: []record.Field{
	{Name: "name", Attr: &ir.StringProp},
	{Name: "directory", Attr: &ir.StringProp},
}}

// DIGlobalVariableExpression ties a global to a variable of the source.
var DIGlobalVariableExpression = record.Def{Name: "llvm.di_global_variable_expression", Alias: true, Fields: []record.Field{
	{Name: "var", Attr: &DIGlobalVariable},
	{Name: "expr", Attr: &DIExpression, Optional: true},
}}

// DIGlobalVariable describes a global variable.
var DIGlobalVariable = record.Def{Name: "llvm.di_global_variable", Alias: true, Fields: []record.Field{
	{Name: "scope", Attr: &diScope, Optional: true},
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "linkageName", Attr: &ir.StringProp, Optional: true},
	{Name: "file", Attr: &DIFile},
	{Name: "line", Attr: &record.Uint32},
	{Name: "type", Attr: &diType},
	{Name: "isLocalToUnit", Attr: &ir.BoolProp, Default: false},
	{Name: "isDefined", Attr: &ir.BoolProp, Default: false},
	{Name: "alignInBits", Attr: &record.Uint, Default: uint64(0)},
}}

// DILexicalBlock describes a nested scope.
var DILexicalBlock = record.Def{Name: "llvm.di_lexical_block", Alias: true, Fields: []record.Field{
	{Name: "scope", Attr: &diScope},
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "line", Attr: &record.Uint32, Default: 0},
	{Name: "column", Attr: &record.Uint32, Default: 0},
}}

// DILexicalBlockFile describes a change of file within a scope.
var DILexicalBlockFile = record.Def{Name: "llvm.di_lexical_block_file", Alias: true, Fields: []record.Field{
	{Name: "scope", Attr: &diScope},
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "discriminator", Attr: &record.Uint32},
}}

// DILocalVariable describes a parameter or a local variable.
var DILocalVariable = record.Def{Name: "llvm.di_local_variable", Alias: true, Fields: []record.Field{
	{Name: "scope", Attr: &diScope},
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "line", Attr: &record.Uint32, Default: 0},
	{Name: "arg", Attr: &record.Uint32, Default: 0},
	{Name: "alignInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "type", Attr: &diType, Optional: true},
	{Name: "flags", Attr: &diFlagsEnum, Default: "Zero"},
}}

// DISubprogram describes a function. With isRecSelf it stands for the enclosing one of that recId.
var DISubprogram = record.Def{Name: "llvm.di_subprogram", Alias: true, Fields: []record.Field{
	{Name: "recId", Attr: &distinct, Optional: true},
	{Name: "isRecSelf", Attr: &ir.BoolProp, Default: false},
	{Name: "id", Attr: &distinct, Optional: true},
	{Name: "compileUnit", Attr: &DICompileUnit, Optional: true},
	{Name: "scope", Attr: &diScope, Optional: true},
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "linkageName", Attr: &ir.StringProp, Optional: true},
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "line", Attr: &record.Uint32, Default: 0},
	{Name: "scopeLine", Attr: &record.Uint32, Default: 0},
	{Name: "subprogramFlags", Attr: &diSubprogramFlagsEnum, Optional: true},
	{Name: "type", Attr: &DISubroutineType, Optional: true},
	{Name: "retainedNodes", Attr: &diNode, Optional: true, List: true},
	{Name: "annotations", Attr: &diNode, Optional: true, List: true},
}}

// DIModule describes a module of the source language.
var DIModule = record.Def{Name: "llvm.di_module", Alias: true, Fields: []record.Field{
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "scope", Attr: &diScope, Optional: true},
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "configMacros", Attr: &ir.StringProp, Optional: true},
	{Name: "includePath", Attr: &ir.StringProp, Optional: true},
	{Name: "apinotes", Attr: &ir.StringProp, Optional: true},
	{Name: "line", Attr: &record.Uint32, Default: 0},
	{Name: "isDecl", Attr: &ir.BoolProp, Default: false},
}}

// DINamespace describes a namespace.
var DINamespace = record.Def{Name: "llvm.di_namespace", Alias: true, Fields: []record.Field{
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "scope", Attr: &diScope, Optional: true},
	{Name: "exportSymbols", Attr: &ir.BoolProp},
}}

// DIImportedEntity describes an import.
var DIImportedEntity = record.Def{Name: "llvm.di_imported_entity", Alias: true, Fields: []record.Field{
	{Name: "tag", Attr: &dwarfTag, Optional: true},
	{Name: "scope", Attr: &diScope},
	{Name: "entity", Attr: &diNode},
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "line", Attr: &record.Uint32, Default: 0},
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "elements", Attr: &diNode, Optional: true, List: true},
}}

// DIAnnotation is a name and a text for the debugger.
var DIAnnotation = record.Def{Name: "llvm.di_annotation", Fields: []record.Field{
	{Name: "name", Attr: &ir.StringProp},
	{Name: "value", Attr: &ir.StringProp},
}}

// DISubrange describes one of an array's dimensions.
var DISubrange = record.Def{Name: "llvm.di_subrange", Fields: []record.Field{
	{Name: "count", Attr: &ir.AnyAttr, Optional: true},
	{Name: "lowerBound", Attr: &ir.AnyAttr, Optional: true},
	{Name: "upperBound", Attr: &ir.AnyAttr, Optional: true},
	{Name: "stride", Attr: &ir.AnyAttr, Optional: true},
}}

// DICommonBlock describes a Fortran common block.
var DICommonBlock = record.Def{Name: "llvm.di_common_block", Alias: true, Fields: []record.Field{
	{Name: "scope", Attr: &diScope},
	{Name: "decl", Attr: &DIGlobalVariable, Optional: true},
	{Name: "name", Attr: &ir.StringProp},
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "line", Attr: &record.Uint32, Default: 0},
}}

// DIGenericSubrange describes every dimension of an array of unknown rank.
var DIGenericSubrange = record.Def{Name: "llvm.di_generic_subrange", Fields: []record.Field{
	{Name: "count", Attr: &ir.AnyAttr, Optional: true},
	{Name: "lowerBound", Attr: &ir.AnyAttr},
	{Name: "upperBound", Attr: &ir.AnyAttr, Optional: true},
	{Name: "stride", Attr: &ir.AnyAttr},
}}

// DISubroutineType describes a function's result and parameters.
var DISubroutineType = record.Def{Name: "llvm.di_subroutine_type", Alias: true, Fields: []record.Field{
	{Name: "callingConvention", Attr: &dwarfConvention, Optional: true},
	{Name: "types", Attr: &diType, Optional: true, List: true},
}}

// DILabel describes a label.
var DILabel = record.Def{Name: "llvm.di_label", Alias: true, Fields: []record.Field{
	{Name: "scope", Attr: &diScope},
	{Name: "name", Attr: &ir.StringProp, Optional: true},
	{Name: "file", Attr: &DIFile, Optional: true},
	{Name: "line", Attr: &record.Uint32, Default: 0},
}}

// DIStringType describes a Fortran string.
var DIStringType = record.Def{Name: "llvm.di_string_type", Alias: true, Fields: []record.Field{
	{Name: "tag", Attr: &dwarfTag, Optional: true},
	{Name: "name", Attr: &ir.StringProp},
	{Name: "sizeInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "alignInBits", Attr: &record.Uint, Default: uint64(0)},
	{Name: "stringLength", Attr: &diVariable, Optional: true},
	{Name: "stringLengthExp", Attr: &DIExpression, Optional: true},
	{Name: "stringLocationExp", Attr: &DIExpression, Optional: true},
	{Name: "encoding", Attr: &dwarfEncoding, Optional: true},
}}
