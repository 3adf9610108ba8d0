package ir

import (
	"cmp"
	"errors"
	"strings"
	"sync"

	"github.com/strata-compiler/strata/ir/parallel"
)

// Verify checks an op and everything inside it. Like MLIR, it stops at the first error within each op that is isolated
// from above, and reports those of all such ops, in order. A registry, if given, lets dialects check their
// discardable attributes.
func Verify(root *Op, dialects ...Dialect) error {
	v := verifier{dialects: dialects}
	return v.isolated(root)
}

// VerifyShallow checks an op, and the symbols that ops inside it use, trusting those inside it that are isolated.
func VerifyShallow(root *Op, dialects ...Dialect) error {
	v := verifier{dialects: dialects, shallow: true}
	return v.isolated(root)
}

// VerifyLocal checks what can be told from an op alone, without its surroundings' or its regions' contents.
func VerifyLocal(op *Op) error {
	if err := verifyDeclared(op); err != nil {
		return err
	}
	for _, trait := range op.info.Traits {
		if err := trait.Verify(op); err != nil {
			return err
		}
	}
	if err := verifyTypeFlags(op); err != nil {
		return err
	}
	if op.info.Flags&(Terminator|Symbol) != 0 {
		if op.Has(Terminator) && (op.block == nil || op.next != nil) {
			return op.Errorf("must be the last operation in the parent block")
		}
		if op.Has(Symbol) {
			if err := verifySymbol(op); err != nil {
				return err
			}
		}
	}
	if checked, ok := ViewOf(op).(Verifier); ok {
		return checked.Verify()
	}
	return nil
}

// A verifier checks one isolated op, and hands the isolated ops inside it to others.
type verifier struct {
	dialects Registry
	shallow  bool
	root     *Op
	*verifierTables
	undominated error        // Held back, because MLIR reports any other fault first.
	users       []SymbolUser // Not yet checked against their symbol table.
}

type verifierTables struct {
	dominance Dominance
	holders   Table[Region, *Op] // For each region around the current op's own, within root, its op that holds that one.
}

// spareTables lends storage from one function to the next.
var spareTables sync.Pool

func (v *verifier) isolated(root *Op) error {
	v.root, v.undominated = root, nil
	if v.verifierTables, _ = spareTables.Get().(*verifierTables); v.verifierTables == nil {
		v.verifierTables = new(verifierTables)
	}
	defer func() {
		v.dominance.updated.Clear()
		v.holders.Clear()
		spareTables.Put(v.verifierTables)
	}()
	if err := v.op(root); err != nil {
		return err
	}
	return v.undominated
}

func (v *verifier) op(op *Op) error {
	if err := VerifyLocal(op); err != nil {
		return err
	}
	if op.attrs != nil {
		if err := v.discardableAttrs(op); err != nil {
			return err
		}
	}
	if op.Has(Symbol) {
		if err := v.signatureAttrs(op); err != nil {
			return err
		}
	}
	view := ViewOf(op)
	if user, ok := view.(SymbolUser); ok {
		v.users = Push(v.users, user)
	}
	if op.nested != nil {
		if err := v.contents(op, view); err != nil {
			return err
		}
	}
	if inferrer, ok := view.(TypeInferrer); ok {
		return verifyInferredTypes(op, inferrer)
	}
	return nil
}

func (v *verifier) discardableAttrs(op *Op) error {
	for _, attr := range op.attrs.Entries() {
		if prefix, _, dotted := strings.Cut(attr.Name, "."); dotted {
			if dialect, ok := v.dialects.Dialect(prefix).(AttrVerifier); ok {
				if err := dialect.VerifyAttr(op, attr); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (v *verifier) signatureAttrs(op *Op) error {
	if err := verifyAttrLists(v, op, ArgAttrsAttr, ArgAttrVerifier.VerifyArgAttr); err != nil {
		return err
	}
	return verifyAttrLists(v, op, ResAttrsAttr, ResultAttrVerifier.VerifyResultAttr)
}

// verifyAttrLists shows each attribute in one of a function's lists to its dialect, if that is a D.
func verifyAttrLists[D any](v *verifier, op *Op, name string, verify func(D, Callable, NamedAttr) error) error {
	function, isFunction := As[Callable](op)
	list, _ := op.Attr(name).(*ArrayAttr)
	for _, item := range list.Items() {
		dict, _ := item.(*DictAttr)
		for _, attr := range dict.Entries() {
			prefix, _, _ := strings.Cut(attr.Name, ".")
			if dialect, ok := v.dialects.Dialect(prefix).(D); ok && isFunction {
				if err := verify(dialect, function, attr); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (v *verifier) contents(op *Op, view any) error {
	if err := verifySuccessors(op, view); err != nil {
		return err
	}
	outerUsers := len(v.users)
	var isolated []*Op
	if op != v.root && len(op.Regions()) > 0 {
		v.holders.Set(op.block.region, op)
		defer v.holders.Delete(op.block.region)
	}
	for _, region := range op.Regions() {
		if region.first != region.last {
			region.currentCFG() // So that those who only read verified IR, in parallel too, write nothing.
		}
		for block := region.first; block != nil; block = block.next {
			if err := v.block(block, &isolated); err != nil {
				return err
			}
		}
	}
	var table *tableCheck
	if op.Has(SymbolTable) {
		table = &tableCheck{op: op}
	}
	if err := v.children(isolated, table); err != nil {
		return err
	}
	if table != nil {
		if err := table.verify(v.users[outerUsers:]); err != nil {
			return err
		}
		v.users = v.users[:outerUsers]
	}
	if checked, ok := view.(RegionVerifier); ok {
		return checked.VerifyRegions()
	}
	return nil
}

func (v *verifier) block(block *Block, isolated *[]*Op) error {
	parent := block.Parent()
	needsTerminator := !block.region.HasOneBlock() || !parent.MayHave(NoTerminator)
	if block.first == nil && needsTerminator {
		return Errorf(parent.Loc(), "empty block: expect at least a terminator")
	}
	for op := block.first; op != nil; op = op.next {
		if op.next != nil && len(op.Successors()) > 0 {
			return Errorf(op.Loc(), "operation with block successors must terminate its parent block")
		}
		if err := v.operands(op); err != nil {
			return err
		}
		if op.nested != nil && op.Has(IsolatedFromAbove) {
			*isolated = Push(*isolated, op)
		} else if err := v.op(op); err != nil {
			return err
		}
	}
	if needsTerminator && block.Terminator() == nil {
		return missingTerminator(block.last)
	}
	return nil
}

func (v *verifier) operands(op *Op) error {
	for i, operand := range op.Operands() {
		def := operand.Block()
		if def == op.block && (operand.op == nil || operand.op.IsBefore(op)) {
			continue
		}
		if def == nil || operand.op != nil && operand.op.IsErased() {
			return op.Errorf("operand #%d is a value that no longer exists", i)
		}
		// Starting from the op that holds this one in the definition's region spares a climb through the nest.
		user := cmp.Or(v.holders.Get(def.region), op)
		if def.region != user.block.region && v.root.Has(IsolatedFromAbove) && !v.root.Contains(def.Parent()) {
			return op.Errorf("using value defined outside the region").Notef(v.root.Loc(), "required by region isolation constraints")
		}
		if v.undominated == nil && !v.dominance.ValueDominates(operand, user) && v.dominance.IsReachable(op.block) {
			v.undominated = Errorf(op.Loc(), "operand #%d does not dominate this use", i).Notef(operand.Loc(), "operand defined here")
		}
	}
	return nil
}

// children verifies isolated ops, and meanwhile indexes the table around them, if there is one.
func (v *verifier) children(isolated []*Op, table *tableCheck) error {
	if len(isolated) == 0 && table == nil {
		return nil
	}
	// A module of one kernel has no work to share out, and no name to repeat. Its users, if any, index it.
	if len(isolated) == 1 && isolated[0].prev == nil && isolated[0].next == nil && !v.shallow {
		child := verifier{dialects: v.dialects, users: v.users}
		err := child.isolated(isolated[0])
		v.users = child.users
		return err
	}
	errs := make([]error, len(isolated))
	users := make([][]SymbolUser, len(isolated))
	workers := make([]*verifier, parallel.Workers())
	parallel.For(1+len(isolated), func(worker, i int) {
		if i--; i < 0 {
			if table != nil {
				table.names, table.repeats = indexSymbols(table.op)
			}
			return
		}
		if v.shallow {
			users[i] = symbolUsersIn(isolated[i])
			return
		}
		if workers[worker] == nil {
			workers[worker] = &verifier{dialects: v.dialects}
		}
		child := workers[worker]
		errs[i] = child.isolated(isolated[i])
		users[i], child.users = child.users, child.users[len(child.users):]
	})
	for _, found := range users {
		for _, user := range found {
			v.users = Push(v.users, user)
		}
	}
	return errors.Join(errs...)
}

func verifySuccessors(op *Op, view any) error {
	for i, successor := range op.Successors() {
		if op.block == nil || successor.region != op.block.region {
			return op.Errorf("branching to block of a different region")
		}
		branch, ok := view.(Branch)
		if !ok {
			continue
		}
		operands := branch.SuccessorOperands(i)
		if len(operands) != len(successor.args) {
			return Errorf(op.Loc(), "branch has %d operands for successor #%d, but target block has %d", len(operands), i, len(successor.args))
		}
		for j, operand := range operands {
			if operand.typ != successor.args[j].typ {
				return Errorf(op.Loc(), "type mismatch for bb argument #%d of successor #%d", j, i)
			}
		}
	}
	return nil
}
