package tt

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// DropHints removes the `tt.` attributes of an op, and those of the arguments and results of a function or call.
// It reports whether there were any.
func DropHints(op *ir.Op) (dropped bool) {
	if hasHints(op.Attrs()) {
		op.SetAttrs(op.Attrs().Without(isHint))
		dropped = true
	}
	for i, prop := range op.Props() {
		list, ok := prop.(*ir.ArrayAttr)
		if !ok || !slices.ContainsFunc(list.Items(), hasHints) {
			continue
		}
		if name := op.Def().Props[i].Name; name == ir.ArgAttrsAttr || name == ir.ResAttrsAttr {
			op.SetProp(i, ir.AttrsList(ir.DecodeArray(list, func(a ir.Attr) *ir.DictAttr { return a.(*ir.DictAttr).Without(isHint) })))
			dropped = true
		}
	}
	return dropped
}

func isHint(entry ir.NamedAttr) bool { return strings.HasPrefix(entry.Name, "tt.") }

func hasHints(a ir.Attr) bool {
	dict, _ := a.(*ir.DictAttr)
	return slices.ContainsFunc(dict.Entries(), isHint)
}
