package convert

import (
	"slices"
	"sync"

	"github.com/golang/glog"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// maxDepth bounds the chain of patterns that each rewrite what the last one made, so that a cycle ends in an error.
const maxDepth = 256

// A driver is pooled, so that its slabs and tables serve many small functions.
type driver struct {
	rw         Rewriter
	conversion *Conversion
	refused    legality // The best that still fails the conversion.
	kinds      *kindCache
	trace      bool

	ops               []*ir.Op
	seen              ir.Table[ir.Block, struct{}]
	created, modified []*ir.Op // Stacks, with a frame for each pattern in progress.
	active            []application
	culprit           *ir.Op // A new op that could not be legalised.
	reason            string // Why a pattern last refused.
	changed           bool
	err               error

	replacements
}

type kindRules struct {
	verdict
	patterns []Pattern
	folds    bool
}

// A kindCache spares a driver the shared map. It belongs to a conversion, since several may take turns on each function.
type kindCache = ir.Table[ir.OpKind, *kindRules]

type application struct {
	pattern *Pattern
	op      *ir.Op
}

var drivers sync.Pool

func acquire(c *Conversion, root *ir.Op, refused legality) *driver {
	d, ok := drivers.Get().(*driver)
	if !ok {
		d = new(driver)
		d.rw.driver, d.rw.Listener, d.rw.Deferrer = d, d, d
		d.rw.OnInsert = func(op *ir.Op) { d.created = append(d.created, op) }
	}
	if d.kinds, ok = c.caches.Get().(*kindCache); !ok {
		d.kinds = new(kindCache)
	}
	d.rw.StartJob(root.Loc())
	d.conversion, d.refused, d.rw.Types, d.trace = c, refused, c.config.Types, bool(glog.V(2))
	return d
}

func (d *driver) release() {
	d.ops, d.changed, d.err = emptied(d.ops), false, nil
	d.seen.Clear()
	d.reset()
	d.conversion.caches.Put(d.kinds)
	drivers.Put(d)
}

func emptied[T any](s []T) []T {
	clear(s)
	return s[:0]
}

// Modified implements rewrite.Listener.
func (d *driver) Modified(op *ir.Op) { d.modified = append(d.modified, op) }

// Erasing implements rewrite.Listener.
func (d *driver) Erasing(*ir.Op) {}

func (d *driver) rulesFor(kind *ir.OpKind) *kindRules {
	rules := d.kinds.Get(kind)
	if rules == nil {
		rules = d.conversion.rulesFor(kind)
		d.kinds.Set(kind, rules)
	}
	return rules
}

func (c *Conversion) rulesFor(kind *ir.OpKind) *kindRules {
	rules, ok := c.kinds.Load(kind)
	if !ok {
		folds := !c.config.NoFold && rewrite.MayFold(kind)
		rules, _ = c.kinds.LoadOrStore(kind, &kindRules{c.config.Target.verdict(kind), c.patterns.For(kind), folds})
	}
	return rules.(*kindRules)
}

func (d *driver) legalityOf(op *ir.Op) legality { return d.rulesFor(op.Kind()).of(op) }

// collect lists the ops that may need converting, each after those that dominate it.
func (d *driver) collect(op *ir.Op) {
	d.ops = ir.Push(d.ops, op)
	if len(op.Regions()) == 0 || d.legalityOf(op) == recursivelyLegal {
		return
	}
	for _, region := range op.Regions() {
		if region.HasOneBlock() {
			d.collectOps(region.Entry())
			continue
		}
		for block := range region.Blocks() {
			d.collectFrom(block)
		}
	}
}

func (d *driver) collectFrom(block *ir.Block) {
	if d.seen.Has(block) {
		return
	}
	d.seen.Set(block, struct{}{})
	d.collectOps(block)
	for _, successor := range block.Successors() {
		d.collectFrom(successor)
	}
}

func (d *driver) collectOps(block *ir.Block) {
	for op := range block.Ops() {
		d.collect(op)
	}
}

// convert legalises one of the original ops, and records an error if that was needed and failed.
func (d *driver) convert(op *ir.Op) {
	d.culprit, d.reason = nil, ""
	if d.legalize(op) || d.err != nil || d.culprit == nil && d.legalityOf(op) < d.refused {
		return
	}
	message := "failed to legalize operation '" + op.Name() + "'"
	if d.refused == illegal && d.legalityOf(op) == illegal {
		message += " that was explicitly marked illegal"
	}
	if d.culprit != nil && d.culprit != op {
		message += ": it became '" + d.culprit.Name() + "', which is not legal"
	}
	if d.reason != "" {
		message += ": " + d.reason
	}
	d.err = ir.Errorf(op.Loc(), "%s", message)
}

func (d *driver) legalize(op *ir.Op) bool {
	rules := d.rulesFor(op.Kind())
	if rules.rules == nil && rules.fallback <= legal || d.isGone(op) || rules.of(op) <= legal {
		return true
	}
	if len(d.active) > maxDepth {
		d.err = op.Errorf("is still not legal after %d nested rewrites", maxDepth)
		return false
	}
	if rules.folds {
		if folded, ok := d.fold(op, len(rules.patterns) == 0); folded {
			return ok
		}
	}
	for i := range rules.patterns {
		if applied, ok := d.apply(application{&rules.patterns[i], op}); applied || d.err != nil {
			return ok
		}
	}
	if d.trace {
		glog.Infof("no pattern legalizes '%s' %s", op.Name(), d.reason)
	}
	return false
}

// fold keeps a fold only if the constants that it gives can be legalised. What the fold of a part makes stays as it
// is, so that is only for an op that no pattern lowers.
func (d *driver) fold(op *ir.Op, alsoPart bool) (folded, ok bool) {
	var few [4]*ir.Value
	created, modified := len(d.created), len(d.modified)
	if alsoPart && d.rw.FoldPart(op) {
		d.changed = true
	}
	values, changed := d.rw.TryFold(few[:0], op)
	constants := d.created[created:]
	usable := !slices.ContainsFunc(constants, func(constant *ir.Op) bool { return !d.legalize(constant) })
	for i := 0; !usable && i < len(constants); i++ {
		d.rw.Erase(constants[i])
	}
	d.created, d.modified = d.created[:created], d.modified[:modified]
	if !changed || !usable {
		return false, false
	}
	d.changed = true
	if len(values) > 0 {
		d.rw.Replace(op, values...)
		return true, true
	}
	d.active = append(d.active, application{op: op})
	ok = d.legalize(op)
	d.active = d.active[:len(d.active)-1]
	return true, ok
}

// apply tries a pattern, and then legalises what it changed and made.
func (d *driver) apply(a application) (applied, ok bool) {
	if slices.Contains(d.active, a) {
		return false, false
	}
	created, modified, casts := len(d.created), len(d.modified), len(d.casts)
	if applied = a.pattern.Apply(&d.rw.Rewriter, a.op); applied {
		if d.changed = true; d.trace {
			glog.Infof("%s rewrote '%s'", a.pattern.Name(), a.op.Name())
		}
		d.active = append(d.active, a)
		ok = d.legalizeAll(d.modified[modified:]) && d.legalizeAll(d.created[created:]) && d.legalize(a.op)
		d.active = d.active[:len(d.active)-1]
	} else {
		// What a pattern built before it gave up is of no use.
		for _, op := range d.created[created:] {
			op.Erase()
		}
		d.dropCasts(casts)
	}
	d.created, d.modified = d.created[:created], d.modified[:modified]
	return applied, ok
}

func (d *driver) legalizeAll(ops []*ir.Op) bool {
	for _, op := range ops {
		if !d.legalize(op) && d.culprit == nil && d.legalityOf(op) >= d.refused {
			d.culprit = op
		}
		if d.culprit != nil || d.err != nil {
			return false
		}
	}
	return true
}
