package contract_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/fixture"
)

func TestChartValues(t *testing.T) {
	path, err := checkout.Path("charts", "teardown", "values.yaml")
	fixture.Must(t, err)
	facts := valueFacts(t, "", generic(t, read(t, path)))
	keep(t, "chart", facts, shown(t, facts, `^(\S+)`))
}

func valueFacts(t *testing.T, path string, value any) (facts []string) {
	fields, _ := value.(fixture.M)
	for name, field := range fields {
		facts = append(facts, valueFacts(t, path+"."+name, field)...)
	}
	if len(fields) > 0 {
		return facts
	}
	text, err := json.Marshal(value)
	fixture.Must(t, err)
	return []string{strings.TrimPrefix(path, ".") + " default " + string(text)}
}
