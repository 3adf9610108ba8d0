// Package floats builds conversions between floats.
package floats

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

// Resize extends or truncates a float to a type that is its own, or has another width.
func Resize(site ir.Site, x *ir.Value, to ir.Type) *ir.Value {
	switch {
	case x.Type() == to:
		return x
	case ir.BitWidth(x.Type()) < ir.BitWidth(to):
		return arith.NewExtF(site, to, x).Out()
	}
	return arith.NewTruncF(site, to, x).Out()
}
