package record

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Keywords is the constraint of a field that is one of many names, where an enum's numbers would serve no purpose.
// The value is an ir.StringAttr, which is written without quotes.
type Keywords struct {
	Prefix string
	// Names lists what may follow the prefix, each between spaces.
	Names string
}

// Parse reads one of the keywords.
func (k *Keywords) Parse(p *asm.Parser) *ir.StringAttr {
	start, keyword := p.Pos(), ir.String(p.Keyword())
	if !k.Accepts(keyword) {
		p.Failf(start, "expected %s, but found %s", k.Describe(), keyword.Value)
	}
	return keyword
}

// Accepts implements ir.AttrConstraint.
func (k *Keywords) Accepts(a ir.Attr) bool {
	keyword, ok := a.(*ir.StringAttr)
	return ok && strings.HasPrefix(keyword.Value, k.Prefix) && strings.Contains(k.Names, " "+keyword.Value[len(k.Prefix):]+" ")
}

// Describe implements ir.AttrConstraint.
func (k *Keywords) Describe() string { return "a known " + k.Prefix + " name" }

// Spelling implements ir.AttrConstraint.
func (*Keywords) Spelling() ir.Spelling { return ir.Spelling{} }

// FromLiteral implements ir.AttrConstraint.
func (*Keywords) FromLiteral(literal any) ir.Attr { return ir.String(literal.(string)) }
