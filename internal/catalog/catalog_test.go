package catalog_test

import (
	"testing"

	"github.com/teardown/teardown/internal/catalog"
)

func TestBuiltInRulesCompile(t *testing.T) {
	c, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	if err := c.Validate(); err != nil {
		t.Error(err)
	}
}
