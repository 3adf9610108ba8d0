package ir

import (
	"cmp"
	"slices"
	"strings"
)

// The properties of a Callable.
const (
	FunctionTypeAttr = "function_type"
	ArgAttrsAttr     = "arg_attrs"
	ResAttrsAttr     = "res_attrs"
)

// FunctionOp is what function-like ops embed, to be a Callable with the usual rules.
type FunctionOp struct{ *Op }

// Body implements Callable.
func (op FunctionOp) Body() *Region { return op.Regions()[0] }

// Signature implements Callable.
func (op FunctionOp) Signature() *FunctionType { return op.Attr(FunctionTypeAttr).(*FunctionType) }

// AttrsAt returns entry i of a function's arg_attrs or res_attrs, or nil.
func AttrsAt(function *Op, list string, i int) *DictAttr {
	if array, ok := function.Attr(list).(*ArrayAttr); ok && i < len(array.Items()) {
		return array.Items()[i].(*DictAttr)
	}
	return nil
}

// AttrsList returns the value for arg_attrs or res_attrs, which is nil if every dictionary is nil or empty.
func AttrsList(dicts []*DictAttr) Attr {
	if !slices.ContainsFunc(dicts, func(d *DictAttr) bool { return len(d.Entries()) > 0 }) {
		return nil
	}
	empty := Dict()
	return ArrayOf(dicts, func(d *DictAttr) *DictAttr { return cmp.Or(d, empty) })
}

// Verify implements Verifier.
func (op FunctionOp) Verify() error {
	if err := op.VerifyAgainst(op.Signature()); err != nil {
		return err
	}
	if op.Body().IsEmpty() && Visibility(op.Op) == "public" {
		return op.Errorf("symbol declaration cannot have public visibility")
	}
	return nil
}

// VerifyAgainst checks that the function's arguments, and its lists of attributes, fit a signature.
func (op FunctionOp) VerifyAgainst(signature *FunctionType) error {
	if err := op.verifyAttrsList(ArgAttrsAttr, "argument", len(signature.Inputs())); err != nil {
		return err
	}
	if err := op.verifyAttrsList(ResAttrsAttr, "result", len(signature.Results())); err != nil {
		return err
	}
	if op.Body().IsEmpty() {
		return nil
	}
	args := op.Body().Args()
	if len(args) != len(signature.Inputs()) {
		return op.Errorf("entry block must have %d arguments to match function signature", len(signature.Inputs()))
	}
	for i, t := range signature.Inputs() {
		if args[i].typ != t {
			return op.Errorf("type of entry block argument #%d(%v) must match the type of the corresponding argument in function signature(%v)", i, args[i].typ, t)
		}
	}
	return nil
}

func (op FunctionOp) verifyAttrsList(list, what string, want int) error {
	array, present := op.Attr(list).(*ArrayAttr)
	if present && len(array.Items()) != want {
		return op.Errorf("expects %[1]s attribute array to have the same number of elements as the number of function %[1]ss, got %d, but expected %d",
			what, len(array.Items()), want)
	}
	for _, dict := range array.Items() {
		for _, entry := range dict.(*DictAttr).Entries() {
			if !strings.Contains(entry.Name, ".") {
				return op.Errorf("%ss may only have dialect attributes", what)
			}
		}
	}
	return nil
}

// ReturnsFromParent is the Trait of a terminator whose operands are the results of the Callable around it.
type ReturnsFromParent struct{}

// Verify implements Trait.
func (ReturnsFromParent) Verify(op *Op) error {
	function, ok := As[Callable](op.Parent())
	if !ok {
		return op.Errorf("expects its parent to be a function")
	}
	name, _ := SymbolName(function.Operation())
	results := function.Signature().Results()
	if len(op.Operands()) != len(results) {
		return op.Errorf("has %d operands, but enclosing function (@%s) returns %d", len(op.Operands()), name, len(results))
	}
	for i, operand := range op.Operands() {
		if operand.typ != results[i] {
			return Errorf(op.Loc(), "type of return operand %d (%v) doesn't match function result type (%v) in function @%s", i, operand.typ, results[i], name)
		}
	}
	return nil
}

// VerifyCall checks that a direct call names a function of the given kind, and fits its signature.
func VerifyCall(call Call, symbols *Symbols, calleeKind *OpKind) error {
	op := call.Operation()
	symbol := symbols.Resolve(op, call.CallTarget())
	if symbol == nil || symbol.Kind() != calleeKind {
		return op.Errorf("'%s' does not reference a valid function", call.CallTarget().Root)
	}
	callee, _ := As[Callable](symbol)
	inputs, results := callee.Signature().Inputs(), callee.Signature().Results()
	if len(call.CallArgs()) != len(inputs) {
		return op.Errorf("incorrect number of operands for callee")
	}
	for i, arg := range call.CallArgs() {
		if arg.typ != inputs[i] {
			return op.Errorf("operand type mismatch: expected operand type %v, but provided %v for operand number %d", inputs[i], arg.typ, i)
		}
	}
	if len(op.Results()) != len(results) {
		return op.Errorf("incorrect number of results for callee")
	}
	for i, result := range op.Results() {
		if result.typ != results[i] {
			return op.Errorf("result type mismatch at index %d: the callee returns %v", i, results[i])
		}
	}
	return nil
}
