package rewrite

import (
	"cmp"
	"sync"

	"github.com/golang/glog"

	"github.com/strata-compiler/strata/ir"
)

// Config tunes the greedy driver. The zero Config has the defaults of MLIR's driver.
type Config struct {
	// TopDown visits ops in the order of the text, rather than in reverse. A sweep in reverse that proves to take
	// quadratic time does the rest from the top.
	TopDown bool
	// Simplify says how far to simplify regions after each iteration.
	Simplify Level
	// MaxIterations bounds the sweeps over a region. Zero means 10, and a negative number no bound.
	MaxIterations int
	// MaxRewrites, if positive, bounds the patterns applied in one iteration.
	MaxRewrites int
	// NoFold applies patterns only.
	NoFold bool
	// KeepConstants leaves constants where they are, rather than merging and hoisting them.
	KeepConstants bool
	// Strictness narrows the ops that [GreedyOps] may rewrite.
	Strictness Strictness
}

// Strictness says which ops may be rewritten besides those given.
type Strictness uint8

// AnyOp allows those that a rewrite affects, and GivenAndNewOps those that it creates.
const (
	AnyOp Strictness = iota
	GivenAndNewOps
	GivenOps
)

// A Result says what the greedy driver did.
type Result struct {
	Changed bool
	// Stopped means that a limit was reached while patterns still applied.
	Stopped bool
}

// Greedy erases dead ops, folds and applies patterns inside root until nothing changes. It merges equal constants at
// the start of the nearest isolated region, or of root's own. The set may be nil.
func Greedy(root *ir.Op, patterns *Set, config Config) (result Result) {
	for _, region := range root.Regions() {
		inner := GreedyRegion(region, patterns, config)
		result = Result{result.Changed || inner.Changed, result.Stopped || inner.Stopped}
	}
	return result
}

// GreedyRegion is Greedy for one region.
func GreedyRegion(region *ir.Region, patterns *Set, config Config) Result {
	d := acquire(region, patterns, config)
	result := d.iterate()
	d.release()
	return result
}

// GreedyOps is Greedy for the given ops, last first, and for those that their rewriting affects within the nearest
// region that holds them all. It leaves constants and regions as they are.
func GreedyOps(ops []*ir.Op, patterns *Set, config Config) Result {
	if len(ops) == 0 {
		return Result{}
	}
	d := acquire(commonRegion(ops), patterns, config)
	for _, op := range ops {
		d.allowed.Set(op, struct{}{})
		d.work.push(op)
	}
	d.strict = config.Strictness != AnyOp
	changed := d.drain()
	result := Result{Changed: changed, Stopped: d.work.pop() != nil}
	d.release()
	return result
}

// commonRegion returns nil if an op is in none.
func commonRegion(ops []*ir.Op) *ir.Region {
	region := regionOf(ops[0])
	for _, op := range ops {
		for region != nil && !region.Contains(op.Block()) {
			region = regionOf(region.Parent())
		}
	}
	return region
}

func regionOf(op *ir.Op) *ir.Region {
	if op == nil || op.Block() == nil {
		return nil
	}
	return op.Block().Region()
}

// A driver is pooled, so that its slabs and tables serve many small functions.
type driver struct {
	rw       Rewriter
	config   Config
	scope    *ir.Region
	patterns *Set
	kinds    ir.Table[ir.OpKind, kindRules]
	work     worklist
	chains   Chains
	allowed  ir.Table[ir.Op, struct{}]
	strict   bool
	placed   int // How many ops the sweep was given, or has built or moved.
	trace    bool
	seeder
}

type kindRules struct {
	patterns  []Pattern
	folds     bool
	foldsRuns bool
}

var drivers sync.Pool

func acquire(scope *ir.Region, patterns *Set, config Config) *driver {
	d, ok := drivers.Get().(*driver)
	if !ok {
		d = new(driver)
		d.work.clear()
		d.rw.Listener, d.rw.OnInsert, d.rw.chains = d, d.inserted, &d.chains
	}
	if d.patterns != patterns {
		d.kinds.Clear()
	}
	var loc ir.Loc
	if scope != nil && scope.Parent() != nil {
		loc = scope.Parent().Loc()
	}
	d.rw.StartJob(loc)
	d.scope, d.patterns, d.config, d.strict, d.trace = scope, patterns, config, false, bool(glog.V(2))
	return d
}

func (d *driver) release() {
	d.work.clear()
	d.allowed.Clear()
	drivers.Put(d)
}

// iterate sweeps the scope until a sweep changes nothing.
func (d *driver) iterate() (result Result) {
	for left := cmp.Or(d.config.MaxIterations, 10); left != 0; left-- {
		d.seed()
		result.Changed = result.Changed || d.movedConstants
		// Unreachable code may use its own results, on which folds would loop.
		changed := d.cyclic && EraseUnreachableBlocks(d.scope)
		changed = d.drain() || changed
		// Without cycles, a sweep that changed nothing has already seen every op to be live.
		if changed || d.cyclic {
			simplified := simplify(d.scope, d.config.Simplify, !changed)
			changed = changed || simplified == opsChanged
			result.Changed = result.Changed || simplified != unchanged
		}
		if !changed {
			return result
		}
		result.Changed = true
	}
	result.Stopped = true
	return result
}

func (d *driver) drain() (changed bool) {
	d.placed, d.rw.moves, d.rw.changes = len(d.work.ops), 0, 0
	upward := !d.config.TopDown
	for rewrites := 0; d.config.MaxRewrites <= 0 || rewrites < d.config.MaxRewrites; {
		if upward && d.isChurning() {
			d.work.reverse()
			upward = false
		}
		op := d.work.pop()
		if op == nil {
			break
		}
		if ir.IsTriviallyDead(op) {
			d.rw.Erase(op)
			changed = true
			continue
		}
		rules := d.rulesFor(op.Kind())
		if rules.folds && !d.config.NoFold && (rules.foldsRuns && d.foldRun(op) || d.rw.Fold(op)) {
			if changed = true; d.trace {
				glog.Infof("folded '%s'", op.Name())
			}
			continue
		}
		for i := range rules.patterns {
			if pattern := &rules.patterns[i]; pattern.Apply(&d.rw, op) {
				if changed, rewrites = true, rewrites+1; d.trace {
					glog.Infof("%s rewrote '%s'", pattern.Name(), op.Name())
				}
				break
			}
		}
	}
	d.chains.indexes = nil // What changes between sweeps tells no listener.
	return changed
}

// isChurning reports whether the sweep keeps moving or changing the same ops. From the bottom up, a run of merges or
// replacements carries along all that it has gathered, in quadratic time; from the top down it does not.
// The allowance is generous, since turning round leaves MLIR's order.
func (d *driver) isChurning() bool {
	const perOp, besides = 8, 1 << 18
	return d.rw.moves+d.rw.changes > perOp*(d.placed-d.rw.moves)+besides
}

func (d *driver) foldRun(op *ir.Op) bool {
	d.rw.At(op)
	return !d.strict && ViewOf[RunFolder](op).FoldRun(&d.rw)
}

func (d *driver) rulesFor(kind *ir.OpKind) kindRules {
	if rules := d.kinds.Find(kind); rules != nil {
		return *rules
	}
	rules := kindRules{patterns: d.patterns.For(kind), folds: MayFold(kind), foldsRuns: IsKind[RunFolder](kind)}
	d.kinds.Set(kind, rules)
	return rules
}

// enqueue adds op, if it is in scope, and then each op around it, whose patterns may look inside.
func (d *driver) enqueue(op *ir.Op) {
	outermost := op
	for region := regionOf(op); region != d.scope; region = regionOf(outermost) {
		if region == nil || region.Parent() == nil {
			return
		}
		outermost = region.Parent()
	}
	for levels := 0; ; op, levels = op.Parent(), levels+1 {
		if !d.strict || d.allowed.Has(op) {
			d.work.requeue(op, levels)
		}
		if op == outermost {
			return
		}
	}
}

func (d *driver) inserted(op *ir.Op) {
	d.placed++
	if d.strict && d.config.Strictness == GivenAndNewOps {
		d.allowed.Set(op, struct{}{})
	}
	d.enqueue(op)
}

// Modified implements Listener.
func (d *driver) Modified(op *ir.Op) {
	d.chains.revise(op, false)
	d.enqueue(op)
}

// Erasing revisits the definition of each operand that is left with one user or none.
func (d *driver) Erasing(op *ir.Op) {
	d.chains.revise(op, true)
	var previous *ir.Value // A wide op may repeat one thousands of times.
	for _, operand := range op.Operands() {
		if def := operand.DefiningOp(); def != nil && operand != previous && !hasTwoOtherUsers(operand, op) {
			d.enqueue(def)
		}
		previous = operand
	}
}

func hasTwoOtherUsers(v *ir.Value, besides *ir.Op) bool {
	var other *ir.Op
	for use := range v.Uses() {
		if user := use.Owner(); user != besides && user != other {
			if other != nil {
				return true
			}
			other = user
		}
	}
	return false
}
