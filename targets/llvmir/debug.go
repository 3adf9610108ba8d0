package llvmir

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

// debugNodes gives the name that LLVM has for each record, and the fields that it calls otherwise, as "ours:theirs".
var debugNodes = [...]struct {
	def           *record.Def
	name, renamed string
	// required are fields, with the value that stands for none, on which LLVM's syntax insists.
	required string
}{
	{&llvm.DIBasicType, "DIBasicType", "", ""},
	{&llvm.DICompileUnit, "DICompileUnit", "sourceLanguage:language", ""},
	{&llvm.DICompositeType, "DICompositeType", "", "tag:0"},
	{&llvm.DIDerivedType, "DIDerivedType", "", "tag:0 baseType:null"},
	{&llvm.DIFile, "DIFile", "name:filename", ""},
	{&llvm.DIGlobalVariableExpression, "DIGlobalVariableExpression", "", "expr:!DIExpression()"},
	{&llvm.DIGlobalVariable, "DIGlobalVariable", "isLocalToUnit:isLocal isDefined:isDefinition", "isDefined:false"},
	{&llvm.DILexicalBlock, "DILexicalBlock", "", ""},
	{&llvm.DILexicalBlockFile, "DILexicalBlockFile", "", ""},
	{&llvm.DILocalVariable, "DILocalVariable", "", ""},
	{&llvm.DISubprogram, "DISubprogram", "compileUnit:unit subprogramFlags:spFlags", "subprogramFlags:0"},
	{&llvm.DIModule, "DIModule", "", `scope:null name:""`},
	{&llvm.DINamespace, "DINamespace", "", "scope:null"},
	{&llvm.DIImportedEntity, "DIImportedEntity", "", "tag:0"},
	{&llvm.DISubrange, "DISubrange", "", ""},
	{&llvm.DICommonBlock, "DICommonBlock", "decl:declaration", ""},
	{&llvm.DIGenericSubrange, "DIGenericSubrange", "", ""},
	{&llvm.DISubroutineType, "DISubroutineType", "callingConvention:cc", "types:!{}"},
	{&llvm.DILabel, "DILabel", "", `name:"" file:null line:0`},
	{&llvm.DIStringType, "DIStringType", "stringLengthExp:stringLengthExpression stringLocationExp:stringLocationExpression", ""},
}

// lookUp returns what follows "key:" in a list of such pairs, or "".
func lookUp(pairs, key string) string {
	for pair := range strings.FieldsSeq(pairs) {
		if name, value, _ := strings.Cut(pair, ":"); name == key {
			return value
		}
	}
	return ""
}

// identity returns what tells a record's node from others. A recursive record and its references to itself share one.
func (l *linker) identity(a *record.Attr) ir.Attr {
	if id := a.Field("recId"); a.Bool("isRecSelf") && (id == nil || !l.numbered.Has(ir.KeyOf(id))) {
		l.Failf("a debug node refers to an enclosing one that does not exist")
	} else if id != nil {
		return id
	}
	if a.Def == &llvm.DISubprogram && a.Field("id") != nil {
		return a.Field("id")
	}
	return a
}

func (l *linker) debugNode(a *record.Attr) string {
	if a.Def == &llvm.DIAnnotation {
		return tuple(l.each(a.Children())...)
	}
	for _, node := range debugNodes {
		if node.def != a.Def {
			continue
		}
		var fields []string
		for i, value := range a.Children() {
			field := &a.Def.Fields[i]
			if text := cmp.Or(l.debugField(field, value), lookUp(node.required, field.Name)); text != "" {
				name := cmp.Or(lookUp(node.renamed, field.Name), strings.TrimSuffix(field.Name, "InBits"))
				fields = append(fields, name+": "+text)
			}
		}
		if a.Def == &llvm.DICompileUnit {
			l.compileUnits = append(l.compileUnits, a)
		}
		return distinctIf(isDistinct(a)) + "!" + node.name + "(" + strings.Join(fields, ", ") + ")"
	}
	l.Failf("%v cannot be metadata in LLVM IR", a)
	return ""
}

func isDistinct(a *record.Attr) bool {
	switch a.Def {
	case &llvm.DICompileUnit, &llvm.DIGlobalVariable, &llvm.DILexicalBlock, &llvm.DILexicalBlockFile:
		return true
	case &llvm.DISubprogram:
		return llvm.DISubprogramFlag(a.Int("subprogramFlags"))&llvm.DISubprogramFlagDefinition != 0
	case &llvm.DICompositeType:
		return slices.Contains([]string{"DW_TAG_class_type", "DW_TAG_enumeration_type", "DW_TAG_structure_type", "DW_TAG_union_type"}, a.Text("tag"))
	}
	return false
}

// debugField returns the text of a field's value, or "" to leave it out.
func (l *linker) debugField(field *record.Field, value ir.Attr) string {
	_, isKeyword := field.Attr.(*record.Keywords)
	switch value := value.(type) {
	case nil, *ir.DistinctAttr:
		return ""
	case *ir.StringAttr:
		if isKeyword {
			return value.Value
		}
		return Quote(value.Value)
	case *ir.IntegerAttr:
		switch {
		case field.Name == "isRecSelf":
			return ""
		case ir.BoolProp.Accepts(value):
			return ir.Text(value)
		case field.Attr == ir.AttrConstraint(&record.Uint):
			return strconv.FormatUint(record.Uint.Get(value), 10)
		}
		return strconv.FormatInt(value.Int64(), 10)
	}
	return l.node(value)
}

// expression returns a DIExpression. LLVM allows one fragment, so a fragment of a fragment is merged into one.
func expression(a *record.Attr) string {
	var items []string
	fragmentSize := int64(-1)
	var fragmentOffset int64
	for _, item := range a.List("operations") {
		operation := item.(*record.Attr)
		args := operation.List("arguments")
		if operation.Text("opcode") == "DW_OP_LLVM_fragment" && len(args) == 2 {
			if fragmentOffset += ir.DecodeInt(args[0]); fragmentSize < 0 {
				fragmentSize = ir.DecodeInt(args[1])
			}
			continue
		}
		items = append(items, operation.Text("opcode"))
		for _, arg := range args {
			items = append(items, llvm.OperationArgument(arg))
		}
	}
	if fragmentSize >= 0 {
		items = append(items, "DW_OP_LLVM_fragment", strconv.FormatInt(fragmentOffset, 10), strconv.FormatInt(fragmentSize, 10))
	}
	return "!DIExpression(" + strings.Join(items, ", ") + ")"
}

// globalVariable is node for a global's debug information, which its compile unit must also list.
func (l *linker) globalVariable(a ir.Attr) string {
	node := l.node(a)
	scope := a.(*record.Attr).Record("var").Record("scope")
	for scope != nil && scope.Def != &llvm.DICompileUnit {
		scope = cmp.Or(scope.Record("compileUnit"), scope.Record("scope"))
	}
	if scope != nil {
		l.globalsOf[scope] = append(l.globalsOf[scope], node)
	}
	return node
}

func (l *linker) finishCompileUnits() {
	for _, compileUnit := range l.compileUnits {
		if globals := l.globalsOf[compileUnit]; len(globals) > 0 {
			index, _ := strconv.Atoi(l.node(compileUnit)[1:])
			l.nodes[index] = strings.TrimSuffix(l.nodes[index], ")") + ", globals: " + tuple(globals...) + ")"
		}
	}
}
