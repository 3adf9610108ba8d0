package llvmir

import (
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

func tuple(items ...string) string { return "!{" + strings.Join(items, ", ") + "}" }

func quoted(text string) string { return "!" + Quote(text) }

func i32(n int64) string { return "i32 " + strconv.Itoa(int(int32(n))) }

func i64(n int64) string { return "i64 " + strconv.FormatInt(n, 10) }

// node returns the metadata for an attribute, which is mostly a reference to a node that it defines once.
func (l *linker) node(a ir.Attr) string {
	key := a
	switch a := a.(type) {
	case nil:
		return "null"
	case *ir.StringAttr:
		return quoted(a.Value)
	case *ir.SymbolRefAttr:
		return l.captured(func() { l.typed(l.Address(a.Root)) })
	case *record.Attr:
		if a.Def == &llvm.DINullType {
			return "null"
		}
		if a.Def == &llvm.DIExpression {
			return expression(a)
		}
		key = l.identity(a)
	}
	if known := l.numbered.Get(ir.KeyOf(key)); known != "" {
		return known
	}
	index, self := len(l.nodes), l.add("")
	l.numbered.Set(ir.KeyOf(key), self)
	var text string
	switch a := a.(type) {
	case *ir.ArrayAttr:
		text = tuple(l.each(a.Items())...)
	case *record.Attr:
		text = l.recordNode(a, self)
	default:
		l.Failf("%v cannot be metadata in LLVM IR", a)
	}
	l.nodes[index] = text
	return self
}

func (l *linker) each(items []ir.Attr) (nodes []string) {
	for _, item := range items {
		nodes = append(nodes, l.node(item))
	}
	return nodes
}

func (l *linker) oneOrList(a ir.Attr) string {
	if items := a.(*ir.ArrayAttr).Items(); len(items) == 1 {
		return l.node(items[0])
	}
	return l.node(a)
}

func (l *linker) relaxations(a ir.Attr) string {
	if llvm.MMRATag.Accepts(a) {
		return l.node(a)
	}
	if !ir.IsArrayOf(a, llvm.MMRATag.Accepts) {
		l.Failf("'llvm.mmra' must be an MMRA tag or an array of them")
	}
	return l.oneOrList(a)
}

func (l *linker) recordNode(a *record.Attr, self string) string {
	switch a.Def {
	case &llvm.AccessGroup:
		return "distinct !{}"
	case &llvm.AliasScopeDomain, &llvm.AliasScope, &llvm.TBAARoot:
		// Without a name, such a node is told from others by referring to itself.
		items := []string{self}
		if id, named := a.Field("id").(*ir.StringAttr); named {
			items[0] = quoted(id.Value)
		}
		for _, field := range a.Children()[1:] {
			if field != nil {
				items = append(items, l.node(field))
			}
		}
		return distinctIf(items[0] == self) + tuple(items...)
	case &llvm.TBAATypeDescriptor:
		items := []string{quoted(a.Text("id"))}
		for _, item := range a.List("members") {
			items = append(items, l.node(item.(*record.Attr).Field("typeDesc")), i64(item.(*record.Attr).Int("offset")))
		}
		return tuple(items...)
	case &llvm.TBAATag:
		items := append(l.each(a.Children()[:2]), i64(a.Int("offset")))
		if a.Bool("constant") {
			items = append(items, i64(1))
		}
		return tuple(items...)
	case &llvm.MMRATag:
		return tuple(l.each(a.Children())...)
	case &llvm.LoopAnnotation:
		return "distinct " + tuple(append([]string{self}, l.loopOptions(a)...)...)
	case &llvm.ModuleFlag:
		if number, ok := a.Field("value").(*ir.IntegerAttr); ok {
			return tuple(i32(a.Int("behavior")), quoted(a.Text("key")), i32(number.Int64()))
		}
		if entries, ok := a.Field("value").(*ir.ArrayAttr); ok {
			return tuple(i32(a.Int("behavior")), quoted(a.Text("key")), l.add("distinct "+tuple(l.each(entries.Items())...)))
		}
		return tuple(i32(a.Int("behavior")), quoted(a.Text("key")), l.node(a.Field("value")))
	case &llvm.CallGraphProfileEntry:
		return tuple(append(l.each(a.Children()[:2]), i64(a.Int("count")))...)
	case &llvm.ProfileSummaryDetail:
		return tuple(i64(a.Int("cut_off")), i64(a.Int("min_count")), i64(a.Int("num_counts")))
	case &llvm.ProfileSummary:
		return l.profileSummary(a)
	}
	return l.debugNode(a)
}

func distinctIf(distinct bool) string {
	if distinct {
		return "distinct "
	}
	return ""
}

func (l *linker) profileSummary(a *record.Attr) string {
	items := []string{tuple(quoted("ProfileFormat"), quoted(llvm.ProfileFormat(a.Int("format")).String()))}
	for i, key := range [...]string{
		"TotalCount", "MaxCount", "MaxInternalCount", "MaxFunctionCount", "NumCounts", "NumFunctions", "IsPartialProfile",
	} {
		if value := a.Children()[i+1]; value != nil {
			items = append(items, tuple(quoted(key), i64(ir.DecodeInt(value))))
		}
	}
	if ratio, ok := a.Field("partial_profile_ratio").(*ir.FloatAttr); ok {
		value := l.Constant(ir.FloatNear(ir.F64, ratio.Value.Float64()), ir.F64)
		items = append(items, tuple(quoted("PartialProfileRatio"), l.captured(func() { l.typed(value) })))
	}
	return tuple(append(items, tuple(quoted("DetailedSummary"), l.node(a.Field("detailed_summary"))))...)
}
