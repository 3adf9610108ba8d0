package interp

import (
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/ir"
)

// Function returns the function that the program runs.
func (p *Program) Function() ir.Callable { return p.function }

// Arrays checks arguments as Run does, for those who execute the program by other means. It returns each as an
// array, of rank 0 for a number.
func (p *Program) Arrays(args ...any) ([]*Array, error) {
	if err := p.checkCount(args); err != nil {
		return nil, err
	}
	b := binder{memory: new(machine.Memory), segments: map[*Array]*machine.Segment{}}
	arrays := make([]*Array, len(args))
	for i, arg := range args {
		param := &p.Params[i]
		array, isArray := arg.(*Array)
		if isArray && !ir.Isa[ir.Shaped](param.Type) {
			return nil, param.errorf("has type %v, and cannot take the array '%s'", param.Type, array.Name)
		}
		v, err := b.bind(param, arg)
		if err != nil {
			return nil, err
		}
		if arrays[i] = array; !isArray {
			arrays[i] = arrayOfValue(v, param.Type)
		}
	}
	return arrays, nil
}

func (p *Program) checkCount(args []any) error {
	if len(args) != len(p.Params) {
		return ir.Errorf(p.function.Operation().Loc(), "'%s' takes %d arguments%s, but was given %d", p.Name, len(p.Params), p.paramNames(), len(args))
	}
	return nil
}
