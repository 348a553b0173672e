package render

import (
	"strings"
	"testing"
)

func TestTable(t *testing.T) {
	huge := strings.Repeat("x", widestColumn+1)
	for name, test := range map[string]struct {
		rows [][]string
		want string
	}{
		"no rows":                    {nil, ""},
		"a tab starts no column":     {[][]string{{"a\tb", "c"}}, "A     B\na\\tb  c\n"},
		"a huge cell pads no others": {[][]string{{"a", "b"}, {huge, "c"}}, "A  B\na  b\n" + huge + "  c\n"},
		"a huge last cell":           {[][]string{{"aa", huge}}, "A   B\naa  " + huge + "\n"},
	} {
		var out strings.Builder
		if err := Table(&out, []string{"A", "B"}, test.rows); err != nil || out.String() != test.want {
			t.Errorf("%s: got %q and the error %v, want %q", name, out.String(), err, test.want)
		}
	}
}
