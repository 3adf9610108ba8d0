package oneshotbufferize

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
	"github.com/strata-compiler/strata/utils/bufferize"
)

// A job is some ops that share no value with any others, so that one worker can take them from tensors to buffers.
type job struct {
	roots    []*ir.Op
	function *function // Set if the one root is a function whose signature changes too.
	later    []func()
	err      error
}

// bufferize runs the jobs wave by wave. A function's wave comes after those of the functions that it calls.
func (p *program) bufferize(root *ir.Op) error {
	workers := make([]*bufferize.Rewriter, parallel.Workers())
	for _, wave := range p.plan(root) {
		parallel.For(len(wave), func(worker, i int) {
			if workers[worker] == nil {
				workers[worker] = bufferize.NewRewriter(&p.config)
			}
			r := workers[worker]
			wave[i].err = p.runJob(r, wave[i])
			wave[i].later, r.Later = r.Later, nil
		})
		for _, done := range wave {
			if done.err != nil {
				return done.err
			}
			for _, step := range done.later {
				step()
			}
		}
	}
	return nil
}

func (p *program) runJob(r *bufferize.Rewriter, j *job) error {
	a, f := r.Analysis, j.function
	if f != nil {
		if err := checkLayouts(f.FuncOp); err != nil {
			return err
		}
	}
	if p.CopyBeforeWrite || f != nil && slices.Contains(p.NoAnalysisFuncFilter, f.SymName()) {
		a.Assume(j.roots...)
	} else {
		if err := a.Decide(j.roots...); err != nil {
			return err
		}
		if f != nil && !f.recursive {
			f.summarize(a)
		}
		if p.TestAnalysisOnly {
			p.annotate(a, j)
		}
	}
	if p.TestAnalysisOnly {
		return nil
	}
	err := r.Run(j.roots...)
	if err == nil && f != nil {
		f.finish(p.FunctionLayout == InferLayout)
	}
	return err
}

func (p *program) plan(root *ir.Op) [][]*job {
	if !root.Has(ir.SymbolTable) {
		return [][]*job{{{roots: []*ir.Op{root}}}}
	}
	var callable, others []*job
	rest := &job{}
	p.functions = map[string]*function{}
	for op := range root.Regions()[0].Entry().Ops() {
		fn, isFunction := ir.As[funcs.FuncOp](op)
		switch {
		case isFunction && p.allows(op.Kind()):
			j := &job{roots: []*ir.Op{op}, function: &function{FuncOp: fn}}
			p.functions[fn.SymName()], callable = j.function, append(callable, j)
		case op.Has(ir.SymbolTable|ir.IsolatedFromAbove) && p.FunctionBoundaries:
			// Its functions are another program, whose boundaries a nested pipeline can ask for.
		case op.Has(ir.IsolatedFromAbove) && len(op.Operands())+len(op.Results()) == 0:
			others = append(others, &job{roots: []*ir.Op{op}})
		default:
			rest.roots = append(rest.roots, op)
		}
	}
	p.pinCallees(rest.roots, others)
	return append(p.orderByCalls(callable), others, []*job{rest})
}

// orderByCalls puts callees first. Functions that lead to a cycle of calls come last, and tell each other nothing.
func (p *program) orderByCalls(jobs []*job) (waves [][]*job) {
	callees := make([][]*function, len(jobs))
	parallel.For(len(jobs), func(_, i int) {
		f := jobs[i].function
		f.hasTensors, f.signature = hasTensors(f.FunctionType()), p.bufferSignature(f.FuncOp)
		p.scan(f.Op, func(callee *function, called bool) {
			if callees[i] = append(callees[i], callee); !called {
				callee.pinned.Store(true)
			}
		})
	})
	var ready []*job
	for i, j := range jobs {
		for _, callee := range callees[i] {
			if !callee.hasTensors {
				callee.pinned.Store(true)
				continue
			}
			callee.callers = append(callee.callers, j)
			j.function.waitsFor++
		}
		if j.function.waitsFor == 0 {
			ready = append(ready, j)
		}
	}
	for len(ready) > 0 {
		wave := ready
		waves, ready = append(waves, wave), nil
		for _, j := range wave {
			for _, caller := range j.function.callers {
				if caller.function.waitsFor--; caller.function.waitsFor == 0 {
					ready = append(ready, caller)
				}
			}
		}
	}
	cyclic := slices.DeleteFunc(jobs, func(j *job) bool { return j.function.waitsFor == 0 })
	for _, j := range cyclic {
		if j.function.recursive = true; len(j.function.callers) > 0 {
			j.function.pinned.Store(true)
		}
	}
	return append(waves, cyclic)
}

// pinCallees keeps the result types of the functions that ops outside any function refer to.
func (p *program) pinCallees(roots []*ir.Op, jobs []*job) {
	if len(p.functions) == 0 {
		return
	}
	for _, j := range append(jobs[:len(jobs):len(jobs)], &job{roots: roots}) {
		for _, root := range j.roots {
			p.scan(root, func(callee *function, _ bool) { callee.pinned.Store(true) })
		}
	}
}

// scan notes any read-only tensor, and calls visit with each function that is called inside root, or whose address is taken.
func (p *program) scan(root *ir.Op, visit func(callee *function, called bool)) {
	ir.Walk(root, func(op *ir.Op) {
		var name string
		switch op.Kind() {
		case &funcs.CallKind:
			name = funcs.CallOp{Op: op}.Callee()
		case &funcs.ConstantKind:
			name = funcs.ConstantOp{Op: op}.Value()
		default:
			if (op.Has(ir.ConstantLike) || op.Kind() == p.config.ToTensor) && bufferize.IsTensor(op.Out()) {
				p.hasConstants.Store(true)
			}
			return
		}
		if callee := p.functions[name]; callee != nil {
			visit(callee, op.Kind() == &funcs.CallKind)
		}
	})
}

func hasTensors(t *ir.FunctionType) bool {
	return slices.ContainsFunc(t.Inputs(), ir.IsTensor) || slices.ContainsFunc(t.Results(), ir.IsTensor)
}
