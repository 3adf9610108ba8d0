package affine

import "github.com/strata-compiler/strata/ir/checked"

// Add returns a + b.
func Add(a, b Expr) Expr { return Binary(KindAdd, a, b) }

// Sub returns a - b.
func Sub(a, b Expr) Expr { return Add(a, Neg(b)) }

// Neg returns -a.
func Neg(a Expr) Expr { return Mul(a, Const(-1)) }

// Mul returns a * b.
func Mul(a, b Expr) Expr { return Binary(KindMul, a, b) }

// Mod returns a mod b.
func Mod(a, b Expr) Expr { return Binary(KindMod, a, b) }

// FloorDiv returns a floordiv b.
func FloorDiv(a, b Expr) Expr { return Binary(KindFloorDiv, a, b) }

// CeilDiv returns a ceildiv b.
func CeilDiv(a, b Expr) Expr { return Binary(KindCeilDiv, a, b) }

// Binary applies an operator, with the local simplifications that MLIR makes.
// It skips any that would overflow or divide by zero.
func Binary(kind Kind, a, b Expr) Expr {
	if folded := fold(kind, a, b); folded != nil {
		return folded
	}
	if kind <= KindMul && a.kind >= KindDim && a.kind == b.kind && a.value > b.value {
		a, b = b, a
	}
	return node(kind, a, b)
}

// fold returns a simpler form of a op b, or nil.
func fold(kind Kind, a, b Expr) Expr {
	switch {
	case a.kind == KindConst && b.kind == KindConst:
		if v, ok := kind.apply(a.value, b.value); ok {
			return Const(v)
		}
		return nil
	case kind <= KindMul && (a.kind == KindConst || !a.hasDim && b.hasDim):
		return Binary(kind, b, a)
	case kind == KindAdd:
		return foldAdd(a, b)
	case kind == KindMul:
		return foldMul(a, b)
	case b.kind != KindConst || b.value == 0:
		return nil
	case kind == KindMod:
		return foldMod(a, b)
	}
	return foldDiv(kind, a, b)
}

func foldAdd(a, b Expr) Expr {
	if b.IsConst(0) {
		return a
	}
	// x * c + x * d = x * (c + d)
	x, c := a.asMultiple()
	if y, d := b.asMultiple(); x == y && x.kind != KindConst {
		if sum, ok := checked.Add(c, d); ok {
			return Mul(x, Const(sum))
		}
	}
	if moved := moveConstantOut(KindAdd, a, b); moved != nil {
		return moved
	}
	return foldRemainder(a, b)
}

// asMultiple returns e as x * c.
func (e *Node) asMultiple() (x Expr, c int64) {
	if x, c, ok := e.withConst(KindMul); ok {
		return x, c
	}
	return e, 1
}

// moveConstantOut rewrites (x op c) op b to (x op b) op c, or to x op (c op b) for a constant b. Else it returns nil.
func moveConstantOut(kind Kind, a, b Expr) Expr {
	x, c, ok := a.withConst(kind)
	if !ok {
		return nil
	}
	if b.kind != KindConst {
		return Binary(kind, Binary(kind, x, b), a.rhs)
	}
	if merged, ok := kind.apply(c, b.value); ok {
		return Binary(kind, x, Const(merged))
	}
	return nil
}

// foldRemainder rewrites a - (a floordiv q) * q to a mod q, or returns nil.
func foldRemainder(a, b Expr) Expr {
	if b.kind != KindMul {
		return nil
	}
	if product := b.lhs; b.rhs.IsConst(-1) && product.kind == KindMul {
		if q := product.lhs; q.kind == KindFloorDiv && q.lhs == a && q.rhs == product.rhs {
			return Mod(a, q.rhs)
		}
	}
	if b.lhs.kind != KindFloorDiv {
		return nil
	}
	if x, q, ok := b.lhs.withConst(KindFloorDiv); ok && x == a && q > 0 && b.rhs.IsConst(-q) {
		return Mod(a, b.lhs.rhs)
	}
	if a.kind == KindAdd {
		if tail := fold(KindAdd, a.rhs, b); tail != nil {
			return Add(a.lhs, tail)
		}
	}
	return nil
}

func foldMul(a, b Expr) Expr {
	switch {
	case b.hasDim:
		return nil
	case b.IsConst(1):
		return a
	case b.IsConst(0):
		return b
	}
	return moveConstantOut(KindMul, a, b)
}

// foldDiv simplifies a division by a nonzero constant.
func foldDiv(kind Kind, a, b Expr) Expr {
	if b.value == 1 {
		return a
	}
	// (x * c) / b = x * (c / b), if b divides c.
	if x, c, ok := a.withConst(KindMul); ok && c%b.value == 0 {
		if q, ok := checked.FloorDiv(c, b.value); ok {
			return Mul(x, Const(q))
		}
	}
	// (x + y) floordiv b = x floordiv b + y floordiv b, if b divides either.
	if kind == KindFloorDiv && a.kind == KindAdd && (a.lhs.IsMultipleOf(b.value) || a.rhs.IsMultipleOf(b.value)) {
		return Add(FloorDiv(a.lhs, b), FloorDiv(a.rhs, b))
	}
	return nil
}

// foldMod simplifies a remainder by a nonzero constant.
func foldMod(a, b Expr) Expr {
	switch {
	case b.value < 0:
		return nil
	case a.IsMultipleOf(b.value):
		return Const(0)
	case a.kind == KindAdd && a.lhs.IsMultipleOf(b.value):
		return Mod(a.rhs, b)
	case a.kind == KindAdd && a.rhs.IsMultipleOf(b.value):
		return Mod(a.lhs, b)
	}
	// (x mod c) mod b = x mod b, if b divides c.
	if x, c, ok := a.withConst(KindMod); ok && c > 0 && c%b.value == 0 {
		return Mod(x, b)
	}
	return nil
}
