package asm

import (
	"slices"

	"github.com/strata-compiler/strata/ir/affine"
)

// An AffineScope gives meaning to the names in affine expressions. The zero AffineScope reads SSA values, as
// affine.load's subscripts do: each distinct %v becomes the next dim, and each symbol(%v) the next symbol.
type AffineScope struct {
	Dims, Symbols []Operand

	names map[string]affine.Expr // Set inside affine_map and affine_set, which declare their names first.
}

// Map returns the map from the values read so far to the given results.
func (scope *AffineScope) Map(results ...affine.Expr) *affine.Map {
	return affine.NewMap(len(scope.Dims), len(scope.Symbols), results...)
}

// AffineMapOfOperands reads expressions of SSA values inside brackets, and returns their map and its operands.
func (p *Parser) AffineMapOfOperands(brackets string) (*affine.Map, []Operand) {
	var scope AffineScope
	results := ListOf(p, brackets, func() affine.Expr { return p.AffineExpr(&scope) })
	return scope.Map(results...), append(scope.Dims, scope.Symbols...)
}

// AffineMap reads "(dims)[symbols] -> (results)".
func (p *Parser) AffineMap() *affine.Map {
	scope, dims := p.affineNames()
	p.Expect("->")
	results := ListOf(p, "()", func() affine.Expr { return p.AffineExpr(scope) })
	return affine.NewMap(dims, len(scope.names)-dims, results...)
}

// IntegerSet reads "(dims)[symbols] : (constraints)".
func (p *Parser) IntegerSet() *affine.Set {
	scope, dims := p.affineNames()
	p.Expect(":")
	constraints := ListOf(p, "()", func() affine.Constraint {
		lhs, relation := p.AffineExpr(scope), p.Peek()
		if !p.Accept(">") && !p.Accept("<") && !p.Accept("=") || !p.Accept("=") {
			p.Failf(p.pos, "expected '== affine-expr' or '>= affine-expr' at end of affine constraint")
		}
		rhs := p.AffineExpr(scope)
		if relation == '<' {
			lhs, rhs = rhs, lhs
		}
		return affine.Constraint{Expr: affine.Sub(lhs, rhs), IsEq: relation == '='}
	})
	if len(constraints) == 0 {
		constraints = append(constraints, affine.Constraint{Expr: affine.Const(0), IsEq: true})
	}
	return affine.NewSet(dims, len(scope.names)-dims, constraints...)
}

func (p *Parser) affineNames() (scope *AffineScope, dims int) {
	if scope = &p.declared; scope.names == nil {
		scope.names = map[string]affine.Expr{}
	}
	clear(scope.names)
	declare := func(e affine.Expr) {
		name := p.PeekKeyword()
		if name == "" {
			p.Expected("bare identifier")
		}
		if scope.names[name] != nil {
			p.Failf(p.pos, "redefinition of identifier '%s'", name)
		}
		scope.names[p.Keyword()] = e
	}
	p.List("()", func() { declare(affine.Dim(len(scope.names))) })
	dims = len(scope.names)
	p.OptionalList("[]", func() { declare(affine.Symbol(len(scope.names) - dims)) })
	return scope, dims
}

// AffineExpr reads one affine expression.
func (p *Parser) AffineExpr(scope *AffineScope) affine.Expr {
	sum := p.affineProduct(scope)
	for {
		if p.Accept("+") {
			sum = affine.Add(sum, p.affineProduct(scope))
		} else if p.Accept("-") {
			sum = affine.Sub(sum, p.affineProduct(scope))
		} else {
			return sum
		}
		p.checkAffineDepth(sum)
	}
}

func (p *Parser) checkAffineDepth(e affine.Expr) {
	if e.Depth() > MaxDepth {
		p.Failf(p.lastEnd, "affine expression is deeper than the limit of %d", MaxDepth)
	}
}

func (p *Parser) affineProduct(scope *AffineScope) affine.Expr {
	product := p.affineOperand(scope)
	for {
		start, kind := p.pos, affine.KindMul
		switch {
		case p.Accept("*"):
		case p.Accept("floordiv"):
			kind = affine.KindFloorDiv
		case p.Accept("ceildiv"):
			kind = affine.KindCeilDiv
		case p.Accept("mod"):
			kind = affine.KindMod
		default:
			return product
		}
		operator := p.text[start:p.lastEnd]
		rhs := p.affineOperand(scope)
		if kind == affine.KindMul && !rhs.IsSymbolicOrConstant() && !product.IsSymbolicOrConstant() {
			p.Failf(start, "non-affine expression: at least one of the multiply operands has to be either a constant or symbolic")
		}
		if kind != affine.KindMul && !rhs.IsSymbolicOrConstant() {
			p.Failf(start, "non-affine expression: right operand of %s has to be either a constant or symbolic", operator)
		}
		product = affine.Binary(kind, product, rhs)
		p.checkAffineDepth(product)
	}
}

func (p *Parser) affineOperand(scope *AffineScope) affine.Expr {
	p.enter()
	defer p.leave()
	switch start := p.pos; {
	case p.isAt(start, classDigit):
		return affine.Const(p.Int())
	case p.Accept("-"):
		return affine.Neg(p.affineOperand(scope))
	case p.Peek() == '(':
		return inBrackets(p, "()", func() affine.Expr { return p.AffineExpr(scope) })
	case scope.names == nil && p.Peek() == '%':
		return scope.value(p.Operand(), false)
	case scope.names == nil && p.Accept("symbol"):
		return scope.value(inBrackets(p, "()", p.Operand), true)
	case p.PeekKeyword() != "":
		e := scope.names[p.Keyword()]
		if e == nil {
			p.Failf(start, "use of undeclared identifier")
		}
		return e
	}
	p.Failf(p.pos, "expected affine expression")
	return nil
}

// value returns the dim or symbol for an SSA value, which keeps the role in which it first appeared.
func (scope *AffineScope) value(operand Operand, isSymbol bool) affine.Expr {
	if i := slices.IndexFunc(scope.Dims, operand.Same); i >= 0 {
		return affine.Dim(i)
	}
	if i := slices.IndexFunc(scope.Symbols, operand.Same); i >= 0 {
		return affine.Symbol(i)
	}
	if isSymbol {
		scope.Symbols = append(scope.Symbols, operand)
		return affine.Symbol(len(scope.Symbols) - 1)
	}
	scope.Dims = append(scope.Dims, operand)
	return affine.Dim(len(scope.Dims) - 1)
}
