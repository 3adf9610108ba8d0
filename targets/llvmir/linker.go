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

// A linker writes what the units share, and resolves their links. It takes them in order, so the text never varies.
type linker struct {
	Writer
	units      []unit
	unitOf     ir.Table[ir.Op, *unit]
	head, tail []byte

	nodes        []string
	numbered     ir.Table[ir.Key, string]
	compileUnits []*record.Attr
	globalsOf    map[*record.Attr][]string
	comdats      map[string]bool
}

func newLinker(m *module, units []unit) *linker {
	l := &linker{Writer: Writer{module: m, unit: &unit{}, current: m.op}, units: units}
	l.globalsOf, l.comdats = map[*record.Attr][]string{}, map[string]bool{}
	for i := range units {
		l.unitOf.Set(units[i].op, &units[i])
	}
	return l
}

func (l *linker) link(writers []*Writer) (err error) {
	defer catch(&err)
	for i := range l.units {
		u := &l.units[i]
		for _, link := range u.links {
			l.current = link.op
			u.resolved = append(u.resolved, link.resolve(l, link.attr))
		}
	}
	l.write("\n")
	l.structors(&llvm.GlobalCtorsKind, "@llvm.global_ctors")
	l.structors(&llvm.GlobalDtorsKind, "@llvm.global_dtors")
	l.declareCallees()
	l.namedMetadata()
	l.finishCompileUnits()
	for i, node := range l.nodes {
		l.put("!", int64(i), " = ", node, "\n")
	}
	l.tail, l.buf, l.current = l.buf, nil, l.module.op
	l.preamble()
	l.defineStructs(writers)
	l.head = l.buf
	return nil
}

// moduleText returns a string attribute of the module, or "".
func (l *linker) moduleText(name string) string {
	a := l.module.op.Attr(name)
	if a != nil && !ir.StringProp.Accepts(a) {
		l.Failf("'%s' must be a string", name)
	}
	return ir.StringProp.Get(a)
}

func (l *linker) moduleTexts(name string) []string {
	a := l.module.op.Attr(name)
	if libraries := llvm.DependentLibraries.Get(a); libraries != nil {
		a = libraries.Field("libs")
	}
	if a == nil {
		return nil
	}
	if !ir.IsArrayOf(a, ir.StringProp.Accepts) {
		l.Failf("'%s' must be an array of strings", name)
	}
	return ir.DecodeArray(a, plainText)
}

func (l *linker) preamble() {
	l.write("; ModuleID = 'LLVMDialectModule'\nsource_filename = \"LLVMDialectModule\"\n")
	if layout := l.moduleText(llvm.DataLayoutAttr); layout != "" {
		l.put("target datalayout = ", Quote(layout), "\n")
	}
	if triple := l.moduleText(llvm.TargetTripleAttr); triple != "" {
		l.put("target triple = ", Quote(triple), "\n")
	}
	for _, line := range l.moduleTexts("llvm.module_asm") {
		l.put("module asm ", Quote(line), "\n")
	}
	l.write("\n")
}

func (l *linker) defineStructs(writers []*Writer) {
	structs := slices.Clone(l.structs)
	for _, w := range writers {
		if w != nil {
			structs = append(structs, w.structs...)
		}
	}
	slices.SortFunc(structs, func(a, b *llvm.StructType) int { return cmp.Compare(structName(a), structName(b)) })
	structs = slices.Compact(structs)
	for i, t := range structs {
		if i > 0 && structName(structs[i-1]) == structName(t) {
			l.Failf("two different structs are named %q", structName(t))
		}
		l.put(t, " = type ")
		l.structBody(t)
		l.write("\n")
	}
}

// declareCallees declares each intrinsic, in order of first use. One that is called with several signatures lacks the
// suffixes of overloading; it is left out, and LLVM then declares each variant itself.
func (l *linker) declareCallees() {
	var order []string
	texts := map[string]string{}
	for i := range l.units {
		for _, d := range l.units[i].declared {
			if text, seen := texts[d.name]; !seen && l.symbols[d.name] == nil {
				order, texts[d.name] = append(order, d.name), d.text
			} else if text != d.text {
				texts[d.name] = ""
			}
		}
	}
	for _, name := range order {
		l.write(texts[name])
	}
}

func (l *linker) claimComdat(name ir.Attr) string {
	if l.comdats[plainText(name)] {
		l.Failf("comdat selection symbols must be unique even in different comdat regions")
	}
	l.comdats[plainText(name)] = true
	return ""
}

func (l *linker) blockAddress(a ir.Attr) string {
	target := a.(*record.Attr)
	function := l.Address(ir.FlatSymbolRefProp.Get(target.Field("function")))
	u := l.unitOf.Get(l.symbols[function.constant.text])
	label := u.tags[slices.IndexFunc(u.tags, func(t blockTag) bool { return t.tag == target.Field("tag") })].label
	if label == 0 {
		l.Failf("LLVM IR cannot take the address of a function's first block")
	}
	return l.captured(func() { l.put("blockaddress(", Bare(function), ", %", int64(u.numbers[label]), ")") })
}

func (l *linker) named(name string, nodes ...string) {
	if len(nodes) > 0 {
		l.put("!", name, " = ", tuple(nodes...), "\n")
	}
}

func (l *linker) namedMetadata() {
	l.current = l.module.op
	for _, name := range [...]string{"llvm.ident", "llvm.commandline"} {
		if text := l.moduleText(name); text != "" {
			l.named(name, l.add(tuple(quoted(text))))
		}
	}
	for _, library := range l.moduleTexts("llvm.dependent_libraries") {
		l.named("llvm.dependent-libraries", l.add(tuple(quoted(library))))
	}
	for _, compileUnit := range l.compileUnits {
		l.named("llvm.dbg.cu", l.node(compileUnit))
	}
	keys := map[string]bool{}
	for i := range l.units {
		switch l.current = l.units[i].op; l.current.Kind() {
		case &llvm.LinkerOptionsKind:
			l.named("llvm.linker.options", l.node(l.current.Prop(0)))
		case &llvm.ModuleFlagsKind:
			for _, flag := range (llvm.ModuleFlagsOp{Op: l.current}).Flags().Items() {
				keys[flag.(*record.Attr).Text("key")] = true
				l.named("llvm.module.flags", l.node(flag))
			}
		}
	}
	if !keys["Debug Info Version"] {
		l.named("llvm.module.flags", l.add(`!{i32 2, !"Debug Info Version", i32 3}`))
	}
	triple := l.moduleText(llvm.TargetTripleAttr)
	if !keys["CodeView"] && strings.Contains(triple, "-windows-msvc") {
		l.named("llvm.module.flags", l.add(`!{i32 2, !"CodeView", i32 1}`))
	}
}

// add numbers a node, and returns the reference to it.
func (l *linker) add(text string) string {
	l.nodes = append(l.nodes, text)
	return "!" + strconv.Itoa(len(l.nodes)-1)
}
