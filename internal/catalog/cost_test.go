package catalog

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/cel-go/cel"
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/snapshot"
)

func expression(source string, want result) *Expr {
	e := &Expr{source: Word{Value: source, line: 7}, file: "acme.yaml", want: want}
	e.program = sync.OnceValues(e.compile)
	return e
}

// itself is an object that is all of its own relatives.
type itself struct{}

func (itself) ClusterOf(o *snapshot.Object) (_, _ *snapshot.Object) { return o, o }
func (itself) InfraClusterOf(o *snapshot.Object) *snapshot.Object   { return o }
func (itself) MachineOf(o *snapshot.Object) *snapshot.Object        { return o }
func (itself) NamespaceOf(o *snapshot.Object) *snapshot.Object      { return o }
func (itself) DependentsOf(o *snapshot.Object) []*snapshot.Object {
	return slices.Repeat([]*snapshot.Object{o}, 20)
}

func inputOf(o *snapshot.Object) *Input {
	return &Input{Object: o, Other: o, Relatives: itself{}, Snapshot: snapshot.New(snapshot.API{}, nil)}
}

func wordy() *Input {
	return inputOf((&snapshot.Object{}).WithBody(`{"long":"` + strings.Repeat("a", 100_000) + `","short":"a-b"}`))
}

func TestCostlyExpressionsAreCutOff(t *testing.T) {
	const long = "object.text('long')"
	for name, test := range map[string]struct{ costly, cheap string }{
		"nested loops": {
			"lists.range(3000).all(a, lists.range(3000).all(b, a + b >= 0))",
			"lists.range(100).all(a, lists.range(100).all(b, a + b >= 0))",
		},
		"loops with no call": {
			"[lists.range(50000)].all(l, l.filter(a, l.exists_one(b, false)) == [])",
			"[lists.range(50)].all(l, l.filter(a, l.exists_one(b, false)) == [])",
		},
		"under an or":      {"lists.range(2000000).size() > 0 || true", "lists.range(20000).size() > 0"},
		"lists of lists":   {"lists.range(9000).map(a, lists.range(9000)).size() > 0", "lists.range(90).map(a, lists.range(90)).size() > 0"},
		"a doubled string": {"['a']" + strings.Repeat(".map(s, s + s)", 40) + "[0] != ''", "['a'].map(s, s + s)[0] == 'aa'"},
		"a doubled list":   {"[[1]]" + strings.Repeat(".map(l, l + l)", 40) + ".all(l, !(2 in l))", "[[1]].map(l, l + l) == [[1, 1]]"},
		"a shared list":    {"[1]" + strings.Repeat(".map(l, [l, l])", 28) + ".flatten(40).size() > 0", "[1].map(l, [l, l]).flatten() == [1, 1]"},
		"replace":          {long + ".replace('a', " + long + ") != ''", long + ".replace('a', 'bb').size() == 200000"},
		"join":             {long + ".split('').join(" + long + ") != ''", "object.text('short').split('-').join('+') == 'a+b'"},
		"distinct":         {"lists.range(100000).distinct().size() > 0", "[1, 1, 2].distinct() == [1, 2]"},
		"indexOf":          {long + ".indexOf(" + long + ".substring(50000) + 'b') < 0", long + ".indexOf('b') < 0"},
		"a pattern":        {long + ".matches('(a?){1000}b')", long + ".matches('^a+$')"},
		"a computed one":   {long + ".matches('(a?){1000}' + object.text('short'))", "'xa-b'.matches(object.text('short'))"},
		"a multipath":      {"object.isSet('long" + strings.Repeat("|[@this,@this]", 30) + "')", "object.texts('[short,short]').size() == 2"},
		"many reads":       {"lists.range(5000).all(i, !object.isSet('none'))", "lists.range(50).all(i, !object.isSet('none'))"},
	} {
		t.Run(name, func(t *testing.T) {
			in := wordy()
			if !expression(test.cheap, resultBool).Bool(in, false) || in.Err != nil || len(in.Snapshot.FailedRules()) > 0 {
				t.Errorf("the cheap twin does not hold: %v", in.Err)
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			held := expression(test.costly, resultBool).Bool(in, false)
			runtime.ReadMemStats(&after)
			if want := []string{"acme.yaml:7: CEL: cut off at the cost limit of 1000000"}; held || !errors.Is(in.Err, errCostLimit) || !slices.Equal(in.Snapshot.FailedRules(), want) {
				t.Errorf("got %t, %v, and the failed rules %q", held, in.Err, in.Snapshot.FailedRules())
			}
			if mib := (after.TotalAlloc - before.TotalAlloc) >> 20; mib > 100 {
				t.Errorf("it allocated %d MiB", mib)
			}
		})
	}
}

func TestALongListOfIDsIsAFailureAndNotAShortList(t *testing.T) {
	for ids, want := range map[int]error{10_000: nil, 30_000: errCostLimit} {
		in := wordy()
		got := expression(fmt.Sprintf("lists.range(%d).map(i, string(i))", ids), resultTexts).Texts(in)
		if !errors.Is(in.Err, want) || len(got) != lo.Ternary(want == nil, ids, 0) {
			t.Errorf("%d ids: got %d and %v", ids, len(got), in.Err)
		}
	}
}

func TestRulesShareAReserveThatOrdinaryOnesDoNotNeed(t *testing.T) {
	const source = "object.text('long').matches('^(a?){20}')"
	costly, builtIn, ordinary := expression(source, resultBool), expression(source, resultBool), expression("object.text('short') == 'a-b'", resultBool)
	builtIn.builtIn = true
	in := wordy()
	held := 0
	for range 100 {
		held += lo.Ternary(costly.Bool(in, false), 1, 0)
	}
	if held < costReserve/costLimit || held == 100 || !errors.Is(in.Err, errCostReserve) {
		t.Errorf("the costly rule held %d times, then gave %v", held, in.Err)
	}
	if !builtIn.Bool(in, false) || !ordinary.Bool(in, false) || !costly.Bool(wordy(), false) {
		t.Error("the spent reserve stopped a built-in rule, an ordinary one, or another snapshot's")
	}
}

func TestAnInterruptStopsAnExpression(t *testing.T) {
	in, e := wordy(), expression("lists.range(10).all(i, i >= 0)", resultBool)
	ctx, interrupt := context.WithCancel(t.Context())
	var before, after bool
	err := in.Snapshot.Decide(ctx, func(*snapshot.Snapshot) {
		before = e.Bool(in, false)
		interrupt()
		after = e.Bool(in, false)
	})
	if !before || after || !errors.Is(err, context.Canceled) {
		t.Errorf("it held before the interrupt: %t, after: %t; the decision gave %v", before, after, err)
	}
}

// realInputs are objects that an API server wrote, with every let bound.
func realInputs(t testing.TB, c *Catalog) []*Input {
	t.Helper()
	text, err := os.ReadFile("../source/dump/testdata/objects.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return lo.Map(strings.Split(string(text), "---\n"), func(document string, _ int) *Input {
		in := inputOf(lo.Must(snapshot.Decode(string(lo.Must(yaml.YAMLToJSON([]byte(document)))), schema.GroupVersionKind{})))
		in.Bind(lo.FlatMap(c.Entries(), func(e *Entry, _ int) []*Let { return e.Let }))
		return in
	})
}

func TestBuiltInRulesStayFarUnderTheLimit(t *testing.T) {
	c := lo.Must(Load())
	most := 0
	for _, in := range realInputs(t, c) {
		for _, e := range c.expressions {
			e.eval(in)
			most = max(most, in.meter.spent)
		}
	}
	if most == 0 || most > costAllowance {
		t.Errorf("the costliest takes %d", most)
	}
	t.Log("the costliest takes", most)
}

// BenchmarkBuiltInRules evaluates every built-in expression on each real object, with and without counting its cost.
func BenchmarkBuiltInRules(b *testing.B) {
	c, env := lo.Must(Load()), lo.Must(environment())
	inputs := realInputs(b, c)
	evaluateAll := func(b *testing.B) {
		for b.Loop() {
			for _, in := range inputs {
				for _, e := range c.expressions {
					e.eval(in)
				}
			}
		}
	}
	lo.Must0(c.Validate())
	b.Run("metered", evaluateAll)
	for _, e := range c.expressions {
		ast, _ := env.Compile(e.source.Value)
		program, err := env.Program(ast, cel.EvalOptions(cel.OptOptimize))
		e.program = func() (cel.Program, error) { return program, err }
	}
	b.Run("bare", evaluateAll)
}
