package docgen

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/strata-compiler/strata/internal/fileio"
)

// A fixture is a whole kernel whose numbers the tests check.
type fixture struct {
	name, text string
	tags       []string
}

type fixtures []fixture

func readFixtures(dir string) (all fixtures, err error) {
	index := filepath.Join(dir, "tags.json")
	data, err := fileio.ReadText(index)
	if err != nil {
		return nil, err
	}
	var tags map[string][]string
	if err := json.Unmarshal([]byte(data), &tags); err != nil {
		return nil, fmt.Errorf("%s: %w", index, err)
	}
	for _, name := range slices.Sorted(maps.Keys(tags)) {
		text, err := readLines(filepath.Join(dir, "kernels", name+".ttir"))
		if err != nil {
			return nil, err
		}
		all = append(all, fixture{name, text, tags[name]})
	}
	return all, nil
}

func (all fixtures) tagged(tag string) fixtures {
	return slices.DeleteFunc(slices.Clone(all), func(f fixture) bool { return !slices.Contains(f.tags, tag) })
}

func (all fixtures) checkTags(examples []*example) error {
	var faults []error
	for _, e := range examples {
		for _, tag := range e.tags {
			if len(all.tagged(tag)) == 0 {
				faults = append(faults, e.errorf("no fixture has the tag '%s'", tag))
			}
		}
	}
	return errors.Join(faults...)
}
