package run

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// data is what a program runs on.
type data struct {
	args   []any
	placed []interp.Placement
	named  []named
}

// named is an array, and the ways in which the command line refers to it.
type named struct {
	array                *interp.Array
	name, position, file string
	isResult             bool
}

// gather reads and makes the arrays that the flags ask for.
func (j *job) gather(program *interp.Program) (*data, error) {
	specs, err := j.inOrder(program.Params)
	if err != nil {
		return nil, err
	}
	program.Foresee(specs)
	d := &data{}
	for i, spec := range specs {
		if i >= len(program.Params) || isNumber(spec) {
			d.args = append(d.args, spec)
			continue
		}
		entry, err := j.argument(d, &program.Params[i], spec, i)
		if err != nil {
			return nil, err
		}
		d.args, d.named = append(d.args, entry.array), append(d.named, entry)
	}
	if j.makeUp {
		if err := d.makeUpFixed(program); err != nil {
			return nil, err
		}
	}
	for i, spec := range j.places {
		if err := j.place(d, spec, uint64(len(specs)+i)); err != nil {
			return nil, fmt.Errorf("--place=%s: %w", spec, err)
		}
	}
	return d, nil
}

// inOrder returns the --arg for each parameter. Those with no name go in turn to the parameters that none names.
func (j *job) inOrder(params []interp.Param) ([]string, error) {
	specs := make([]string, len(params))
	var unnamed []string
	for _, arg := range j.args {
		name, spec, hasName := strings.Cut(arg, "=")
		switch i := slices.IndexFunc(params, func(p interp.Param) bool { return p.Name == name }); {
		case hasName && i >= 0 && specs[i] != "":
			return nil, fmt.Errorf("parameter '%s' is given twice", name)
		case hasName && i >= 0 && spec != "":
			specs[i] = spec
		case hasName && token.IsIdentifier(name) && i < 0:
			return nil, fmt.Errorf("--arg=%s: there is no parameter '%s'; the parameters are: %s", arg, name, paramNames(params))
		default:
			unnamed = append(unnamed, arg)
		}
	}
	for i, spec := range specs {
		switch {
		case spec != "":
		case len(unnamed) > 0:
			specs[i], unnamed = unnamed[0], unnamed[1:]
		case j.makeUp:
			specs[i] = "auto"
		case i == len(j.args) && !slices.ContainsFunc(specs[i:], func(later string) bool { return later != "" }):
			return specs[:i], nil // The program says how many it takes.
		default:
			return nil, fmt.Errorf("parameter '%s' has no value; give it with --arg", params[i].Name)
		}
	}
	return append(specs, unnamed...), nil
}

func paramNames(params []interp.Param) string {
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = param.Name
	}
	return strings.Join(names, ", ")
}

func isNumber(spec string) bool {
	_, notFloat := strconv.ParseFloat(spec, 64)
	_, notInt := strconv.ParseUint(spec, 0, 64)
	return !errors.Is(notFloat, strconv.ErrSyntax) || notInt == nil || spec == "true" || spec == "false"
}

func (j *job) argument(d *data, param *interp.Param, spec string, position int) (entry named, err error) {
	entry = named{name: param.Name, position: strconv.Itoa(position)}
	switch {
	case spec == "auto" && param.Elem == nil:
		return entry, fmt.Errorf("cannot make up parameter '%s', which is a number; use --arg=%[1]s=NUMBER", param.Name)
	case spec == "auto" && param.Shape == nil:
		return entry, fmt.Errorf("cannot make up parameter '%s', because the program gives it no constant shape; use --arg", param.Name)
	case spec == "auto":
		entry.array, err = makeUp(param.Elem, param.Shape, uint64(position))
	case isFile(spec):
		entry.file = filepath.Base(spec)
		for _, earlier := range d.named { // A file given twice is one array.
			if earlier.file != "" && earlier.array.Name == spec {
				entry.array = earlier.array
				return entry, nil
			}
		}
		fallthrough
	default:
		entry.array, err = j.array(spec, uint64(position))
	}
	if err != nil {
		return entry, fmt.Errorf("parameter '%s': %w", param.Name, err)
	}
	entry.array.Name = cmp.Or(entry.array.Name, param.Name)
	return entry, nil
}

// makeUp gives integers the value zero, because they are mostly indices. So it does huge arrays, which then cost nothing until touched.
func makeUp(elem ir.Type, shape []int64, seed uint64) (*interp.Array, error) {
	if err := checkArrayType(elem, shape); err != nil {
		return nil, err
	}
	if !ir.IsFloat(elem) || ir.NumElements(shape) > tile.MaxElements {
		return interp.Zeros(elem, shape...), nil
	}
	return interp.Random(elem, shape, seed, -1, 1), nil
}

// makeUpFixed places integers last, so that indices stay valid where a program's views overlap.
func (d *data) makeUpFixed(program *interp.Program) error {
	for _, floats := range [...]bool{true, false} {
		for i, view := range program.FixedViews() {
			if ir.IsFloat(view.Elem) == floats {
				array, err := makeUp(view.Elem, view.Shape, uint64(i))
				if err != nil {
					return fmt.Errorf("the view at address %d: %w", view.Address, err)
				}
				d.place(interp.Placement{Array: array, Address: view.Address, Core: view.Core}, "")
			}
		}
	}
	return nil
}

func (j *job) place(d *data, spec string, seed uint64) error {
	where, what, hasArray := strings.Cut(spec, "=")
	address, core, hasCore := strings.Cut(where, "@")
	placed := interp.Placement{Core: -1}
	var addressErr, coreErr, err error
	if placed.Address, addressErr = strconv.ParseInt(address, 0, 64); hasCore {
		placed.Core, coreErr = strconv.ParseInt(core, 10, 32)
	}
	if !hasArray || addressErr != nil || coreErr != nil || hasCore && placed.Core < 0 {
		return errors.New("expected ADDRESS=ARRAY or ADDRESS@CORE=ARRAY")
	}
	if placed.Array, err = j.array(what, seed); err != nil {
		return err
	}
	file := ""
	if isFile(what) {
		file = filepath.Base(what)
	}
	d.place(placed, file)
	return nil
}

func (d *data) place(placed interp.Placement, file string) {
	name := "@" + strconv.FormatInt(placed.Address, 10)
	if placed.Core >= 0 {
		name += "@" + strconv.FormatInt(placed.Core, 10)
	}
	placed.Array.Name = cmp.Or(placed.Array.Name, name)
	d.named = slices.DeleteFunc(d.named, func(other named) bool { return other.name == name })
	d.placed, d.named = append(d.placed, placed), append(d.named, named{array: placed.Array, name: name, file: file})
}

func isFile(spec string) bool {
	kind, _, _ := strings.Cut(spec, ":")
	return kind != "zeros" && kind != "iota" && kind != "random" && !strings.HasPrefix(spec, "dense<")
}

// array returns the ARRAY that the text describes. Random ones have the given seed unless they name another.
func (j *job) array(spec string, seed uint64) (*interp.Array, error) {
	if isFile(spec) {
		return interp.ReadArray(spec)
	}
	if strings.HasPrefix(spec, "dense<") {
		attr, err := j.parseAttr(spec)
		constant, ok := attr.(*ir.DenseAttr)
		if !ok {
			return nil, cmp.Or(err, fmt.Errorf("'%s' does not hold numbers", spec))
		}
		if err := checkArrayType(constant.ShapedType().Elem(), constant.ShapedType().Shape()); err != nil {
			return nil, err
		}
		return interp.ArrayOf(constant), nil
	}
	kind, rest, _ := strings.Cut(spec, ":")
	fields := strings.Split(rest, ",")
	attr, _ := j.parseAttr("tensor<" + fields[0] + ">")
	t, ok := attr.(*ir.TensorType)
	if !ok {
		return nil, fmt.Errorf("'%s' is not a shape and a type, as in 4x8xf32", fields[0])
	}
	if err := checkArrayType(t.Elem(), t.Shape()); err != nil {
		return nil, err
	}
	switch {
	case kind == "random":
		return random(t, seed, fields[1:])
	case len(fields) > 1:
		return nil, fmt.Errorf("'%s' takes no options", kind)
	case kind == "iota":
		return interp.Generate(t.Elem(), t.Shape(), func(i int) float64 { return float64(i) }), nil
	}
	return interp.Zeros(t.Elem(), t.Shape()...), nil
}

func (j *job) parseAttr(text string) (ir.Attr, error) {
	attr, err := asm.ParseAttr(text, asm.Config{Dialects: j.Dialects})
	if err != nil {
		return nil, errors.New(ir.Diagnostics(err, ir.Loc{})[0].Message)
	}
	return attr, nil
}

func checkArrayType(elem ir.Type, shape []int64) error {
	if n := ir.NumElements(shape); !ir.IsNumber(elem) || ir.BitWidth(elem) > 128 || n < 0 || n > interp.MaxArrayBytes/tile.ElemOf(elem).Size {
		return fmt.Errorf("an array needs a constant shape and at most %d GiB of integers or floats, but this is %s", interp.MaxArrayBytes>>30, ir.Text(ir.Tensor(shape, elem)))
	}
	return nil
}

func random(t *ir.TensorType, seed uint64, options []string) (*interp.Array, error) {
	low, high, inclusive := -1.0, 1.0, 0.0
	if !ir.IsFloat(t.Elem()) {
		low, high, inclusive = 0, 9, 1
	}
	for _, option := range options {
		err := strconv.ErrSyntax
		switch key, value, _ := strings.Cut(option, "="); key {
		case "seed":
			seed, err = strconv.ParseUint(value, 10, 64)
		case "min":
			low, err = strconv.ParseFloat(value, 64)
		case "max":
			high, err = strconv.ParseFloat(value, 64)
		}
		if err != nil {
			return nil, fmt.Errorf("'%s' is not seed=N, min=X or max=X", option)
		}
	}
	if !(low <= high) {
		return nil, fmt.Errorf("min, which is %v, must not exceed max, which is %v", low, high)
	}
	return interp.Random(t.Elem(), t.Shape(), seed, low, high+inclusive), nil
}
