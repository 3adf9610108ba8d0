package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

const (
	aliasScopesName   = "alias_scopes"
	noaliasScopesName = "noalias_scopes"
)

func newID() ir.Attr { return &ir.DistinctAttr{Referenced: ir.Unit} }

// renewAliasScopes gives a body scopes of its own, since their promises hold within one call and not across two.
func renewAliasScopes(body *ir.Region) {
	var renewed ir.Table[record.Attr, *record.Attr]
	var renew func(a ir.Attr) ir.Attr
	renew = func(a ir.Attr) ir.Attr {
		old := a.(*record.Attr)
		if !renewed.Has(old) {
			fresh := old.With("id", newID())
			if old.Def == &AliasScope {
				fresh = fresh.With("domain", renew(old.Field("domain")))
			}
			renewed.Set(old, fresh)
		}
		return renewed.Get(old)
	}
	ir.WalkRegion(body, func(op *ir.Op) {
		if op.Kind() == &NoAliasScopeDeclKind {
			op.SetProp(0, renew(op.Prop(0)))
		}
		for _, name := range [...]string{aliasScopesName, noaliasScopesName} {
			if list := op.Attr(name); aliasScopes.Accepts(list) {
				op.SetAttr(name, ir.ArrayOf(list.(*ir.ArrayAttr).Items(), renew))
			}
		}
	})
}

// scopeNoalias keeps what the noalias parameters promise, by giving each a scope.
func scopeNoalias(b *ir.Builder, callee string, body *ir.Region, params []*ir.Value) {
	if len(params) == 0 {
		return
	}
	domain := AliasScopeDomain.New(newID(), ir.String(callee))
	scopes, captured := make([]*record.Attr, len(params)), make([]bool, len(params))
	for i, param := range params {
		scopes[i], captured[i] = AliasScope.New(newID(), domain), isCaptured(param, &ir.Table[ir.Value, bool]{})
		NewNoAliasScopeDecl(b, scopes[i])
	}
	ir.WalkRegion(body, func(op *ir.Op) {
		if op.Def().PropIndex(aliasScopesName) < 0 {
			return
		}
		found := origins{entry: body.Entry()}
		for i, operand := range op.Operands() {
			if IsPointer(operand.Type()) && (op.Kind() != &StoreKind || i > 0) {
				found.trace(operand)
			}
		}
		if found.unknown {
			return
		}
		isCall := op.Kind() == &CallKind
		var within, outside []ir.Attr
		for i, param := range params {
			if slices.Contains(found.objects, param) {
				within = append(within, scopes[i])
			} else if !isCall || !captured[i] {
				outside = append(outside, scopes[i])
			}
		}
		if appendToList(op, noaliasScopesName, outside); !isCall && len(within) == len(found.objects) {
			appendToList(op, aliasScopesName, within)
		}
	})
}

// origins are the parameters, stack slots and globals on which some pointers may be based.
type origins struct {
	entry   *ir.Block
	objects []*ir.Value
	unknown bool
	seen    ir.Table[ir.Value, bool]
}

func (o *origins) trace(pointer *ir.Value) {
	for pending := []*ir.Value{pointer}; len(pending) > 0 && !o.unknown; {
		v := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; o.seen.Has(v) {
			continue
		}
		o.seen.Set(v, true)
		op := v.DefiningOp()
		if view, ok := ir.As[ir.ViewLike](op); ok {
			pending = append(pending, view.ViewSource())
			continue
		}
		switch {
		case op == nil && v.Block() == o.entry || ir.Is[AllocaOp](op) || ir.Is[AddressOfOp](op):
			o.objects = append(o.objects, v)
		case op == nil:
			o.unknown = v.Block().IsEntry()
			for edge := range v.Block().Predecessors() {
				if branch, ok := ir.As[ir.Branch](edge.Owner()); ok {
					pending = append(pending, branch.SuccessorOperands(edge.Index())[v.Index()])
				} else {
					o.unknown = true
				}
			}
		case op.Kind() == &SelectKind:
			pending = append(pending, op.Operands()[1:]...)
		default:
			o.unknown = !op.Has(ir.ConstantLike)
		}
	}
}

// isCaptured reports whether a call could reach a pointer's memory without being given the pointer.
func isCaptured(pointer *ir.Value, seen *ir.Table[ir.Value, bool]) bool {
	if seen.Has(pointer) {
		return false
	}
	seen.Set(pointer, true)
	for use := range pointer.Uses() {
		var derived []*ir.Value
		switch user := use.Owner(); user.Kind() {
		case &LoadKind, &ICmpKind, &ReturnKind, &MemcpyKind, &MemmoveKind, &MemsetKind:
		case &GEPKind, &SelectKind, &AddrSpaceCastKind:
			derived = user.Results()
		case &BrKind, &CondBrKind, &SwitchKind:
			for _, target := range user.Successors() {
				derived = append(derived, target.Args()...)
			}
		default:
			if user.Kind() != &StoreKind || use.Index() == 0 {
				return true
			}
		}
		if slices.ContainsFunc(derived, func(v *ir.Value) bool { return IsPointer(ir.ElemOf(v.Type())) && isCaptured(v, seen) }) {
			return true
		}
	}
	return false
}
