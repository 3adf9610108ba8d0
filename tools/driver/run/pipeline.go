package run

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/ir/pass"
)

// A pipeline is the passes that the command line asks for. It makes a flag of each pass and named pipeline.
type pipeline struct {
	pass.Manager
	text     string
	requests []request
	steps    []pass.Step
}

type request struct {
	entry   pass.Entry
	options string
}

func (p *pipeline) Flag(name string) func(string) error {
	entry := p.Lookup(name)
	if entry == nil {
		return nil
	}
	return func(options string) error {
		p.requests = append(p.requests, request{entry, options})
		return nil
	}
}

// configure makes the steps. The grid of the launch and that of the passes are one, so either gives the other.
func (p *pipeline) configure(grid []int64) (launch []int64, err error) {
	if p.text != "" {
		if err := p.parse(); err != nil {
			return nil, err
		}
	}
	for _, r := range p.requests {
		takesGrid := slices.ContainsFunc(r.entry.Options(), func(option pass.Option) bool { return option.Name == "grid" })
		if takesGrid && grid != nil && !strings.Contains(" "+r.options, " grid=") {
			r.options += " grid=" + strings.Trim(strings.ReplaceAll(fmt.Sprint(grid), " ", ","), "[]")
		}
		step, err := r.entry.Configure(r.options)
		if err != nil {
			return nil, err
		}
		p.steps = append(p.steps, step)
	}
	value := p.option("grid")
	if value == "" {
		return grid, nil
	}
	if launch, err = parseGrid(value); err == nil && grid != nil && !sameGrid(grid, launch) {
		err = fmt.Errorf("the passes compile for the grid %s, but --grid is %s", machine.Coordinates(launch), machine.Coordinates(grid))
	}
	return launch, err
}

func (p *pipeline) parse() (err error) {
	if len(p.requests) > 0 {
		return errors.New("'--pass-pipeline' option can't be used with individual pass options")
	}
	var anchor string
	if anchor, p.steps, err = p.ParsePipeline(p.text); err == nil && anchor != "builtin.module" && anchor != pass.AnyOp {
		err = fmt.Errorf("can't run '%s' pass manager on 'builtin.module' op", anchor)
	}
	return err
}

// option returns the first value that a pass has for an option, without a list's braces, or "".
func (p *pipeline) option(name string) string {
	if len(p.steps) == 0 {
		return ""
	}
	match := regexp.MustCompile(`[{ ]` + name + `=\{?([^{} ]+)`).FindStringSubmatch(pass.Text(pass.AnyOp, p.steps))
	if match == nil {
		return ""
	}
	return match[1]
}
