package linalg

import "github.com/strata-compiler/strata/ir"

// The operands of the examples.
const (
	unaryExample  = " ins(%a : memref<4xf32>) outs(%out : memref<4xf32>)"
	binaryExample = " ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)"
)

var expOp = ir.OpDef{
	Name: "linalg.exp", Like: &named,
	Doc:     "Gives e to the power of each element.",
	Example: "linalg.exp" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnExp}},
}

var logOp = ir.OpDef{
	Name: "linalg.log", Like: &named,
	Doc:     "Gives the natural logarithm of each element.",
	Example: "linalg.log" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnLog}},
}

var absOp = ir.OpDef{
	Name: "linalg.abs", Like: &named,
	Doc:     "Gives the magnitude of each float.",
	Example: "linalg.abs" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnAbs}},
}

var ceilOp = ir.OpDef{
	Name: "linalg.ceil", Like: &named,
	Doc:     "Gives each element rounded up.",
	Example: "linalg.ceil" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnCeil}},
}

var floorOp = ir.OpDef{
	Name: "linalg.floor", Like: &named,
	Doc:     "Gives each element rounded down.",
	Example: "linalg.floor" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnFloor}},
}

var negFOp = ir.OpDef{
	Name: "linalg.negf", Like: &named,
	Doc:     "Gives each float negated.",
	Example: "linalg.negf" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnNegf}},
}

var reciprocalOp = ir.OpDef{
	Name: "linalg.reciprocal", Like: &named,
	Doc:     "Gives 1 divided by each element.",
	Example: "linalg.reciprocal" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnReciprocal}},
}

var roundOp = ir.OpDef{
	Name: "linalg.round", Like: &named,
	Doc:     "Gives each element rounded to the nearest integer, ties away from zero.",
	Example: "linalg.round" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnRound}},
}

var sqrtOp = ir.OpDef{
	Name: "linalg.sqrt", Like: &named,
	Doc:     "Gives the square root of each element.",
	Example: "linalg.sqrt" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnSqrt}},
}

var rsqrtOp = ir.OpDef{
	Name: "linalg.rsqrt", Like: &named,
	Doc:     "Gives 1 divided by the square root of each element.",
	Example: "linalg.rsqrt" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnRsqrt}},
}

var squareOp = ir.OpDef{
	Name: "linalg.square", Like: &named,
	Doc:     "Gives each element times itself.",
	Example: "linalg.square" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnSquare}},
}

var tanhOp = ir.OpDef{
	Name: "linalg.tanh", Like: &named,
	Doc:     "Gives the hyperbolic tangent of each element.",
	Example: "linalg.tanh" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnTanh}},
}

var erfOp = ir.OpDef{
	Name: "linalg.erf", Like: &named,
	Doc:     "Gives the error function of each element.",
	Example: "linalg.erf" + unaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnErf}},
}

var addOp = ir.OpDef{
	Name: "linalg.add", Like: &named,
	Doc:     "Gives the sum of each pair of elements.",
	Example: "linalg.add" + binaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnAdd}},
}

var subOp = ir.OpDef{
	Name: "linalg.sub", Like: &named,
	Doc:     "Gives the difference of each pair of elements.",
	Example: "linalg.sub" + binaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnSub}},
}

var mulOp = ir.OpDef{
	Name: "linalg.mul", Like: &named,
	Doc:     "Gives the product of each pair of elements.",
	Example: "linalg.mul" + binaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnMul}},
}

var divOp = ir.OpDef{
	Name: "linalg.div", Like: &named,
	Doc:     "Gives the quotient of each pair of floats or signed integers.",
	Example: "linalg.div" + binaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnDiv}},
}

var divUnsignedOp = ir.OpDef{
	Name: "linalg.div_unsigned", Like: &named,
	Doc:     "Gives the quotient of each pair of unsigned integers.",
	Example: "linalg.div_unsigned ins(%a, %b : memref<4xi32>, memref<4xi32>) outs(%out : memref<4xi32>)",
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnDivUnsigned}},
}

var maxOp = ir.OpDef{
	Name: "linalg.max", Like: &named,
	Doc:     "Gives the greater of each pair of floats or signed integers.",
	Example: "linalg.max" + binaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnMaxSigned}},
}

var minOp = ir.OpDef{
	Name: "linalg.min", Like: &named,
	Doc:     "Gives the lesser of each pair of floats or signed integers.",
	Example: "linalg.min" + binaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnMinSigned}},
}

var powFOp = ir.OpDef{
	Name: "linalg.powf", Like: &named,
	Doc:     "Gives each float of the first input to the power of that of the second.",
	Example: "linalg.powf" + binaryExample,
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnPowf}},
}

var selectOp = ir.OpDef{
	Name: "linalg.select", Like: &named,
	Doc:     "Gives the element of the second input where the first is true, and of the third elsewhere.",
	Example: "linalg.select ins(%if, %a, %b : memref<4xi1>, memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)",
	Traits:  []ir.Trait{formula{body: applyFn, fn: FnSelect}},
}
