package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/guard"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/waitgraph"
)

// message is an error's text, as the catalog's vocabulary understands it.
type message struct {
	// text is in lower case.
	text     string
	meanings []catalog.Meaning
	// byGuard is true if it quotes a refusal by the guard, whose policies' names are too long for the vocabulary's phrase.
	byGuard bool
	// codes are the statuses, and nil until they are asked for.
	codes []string
}

// readMessage reads each text once for a graph, since many rules ask about the same one.
func readMessage(g *waitgraph.Graph, text string) *message {
	type key string
	return waitgraph.Memo(g, key(text), func() *message {
		return &message{text: strings.ToLower(text), meanings: g.Catalog.Meanings(text), byGuard: len(guard.Refusals(text)) > 0}
	})
}

func (m *message) means(meaning catalog.Meaning) bool { return slices.Contains(m.meanings, meaning) }

func (m *message) contains(parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(m.text, part) })
}

var (
	// httpStatus matches three digits, unless they start a name or a number.
	httpStatus = regexp.MustCompile(`^[ =:(]([45]\d\d)(?:$|[^a-z0-9_/=.-]|\.(?:$|\D))`)
	announcers = []string{"response", "status", "code", "error", "err", "http", "got", "returned"}
)

// statuses returns the HTTP statuses that follow a word which announces one. The pattern is tried only
// at a 4 or a 5: a search of the whole text would take half of the time that a large cluster is diagnosed in.
func (m *message) statuses() []string {
	if m.codes != nil {
		return m.codes
	}
	m.codes = []string{}
	for i := 1; i < len(m.text); i++ {
		if m.text[i] != '4' && m.text[i] != '5' {
			continue
		}
		before := strings.TrimRight(m.text[:i], ` =:("`)
		announced := slices.ContainsFunc(announcers, func(word string) bool { return strings.HasSuffix(before, word) })
		if !announced && !strings.HasPrefix(m.text[i:], "403 forbidden") {
			continue
		}
		if match := httpStatus.FindStringSubmatch(m.text[i-1:]); match != nil {
			m.codes = append(m.codes, match[1])
		}
	}
	return m.codes
}

// transient is throttling or an outage.
func (m *message) transient() bool {
	return m.means(catalog.MeansTransient) || m.unreachable() ||
		slices.ContainsFunc(m.statuses(), func(status string) bool { return status == "408" || status == "429" || status[0] == '5' })
}

func (m *message) unreachable() bool { return m.noConnection() || m.means(catalog.MeansTimeout) }

func (m *message) noConnection() bool { return m.means(catalog.MeansNoConnection) }

func (m *message) complains() bool { return m.contains("fail", "error", "cannot", "unable") }

// refusedDelete can have been written only during a deletion, whatever its date says.
func (m *message) refusedDelete() bool { return m.means(catalog.MeansRefusedDelete) }

func (m *message) refusedCredentials() bool {
	return m.means(catalog.MeansRefusedCredentials) || lo.Some(m.statuses(), []string{"401", "403"}) && !m.means(catalog.MeansOtherRefusal)
}

func (m *message) cloudDependency() bool { return m.means(catalog.MeansCloudDependency) }

func (m *message) webhook() bool { return m.byGuard || m.means(catalog.MeansWebhook) }

func (m *message) guestDown() bool { return m.means(catalog.MeansGuestDown) }

// missingObject matches the words that say a Kubernetes object is missing.
var missingObject = regexp.MustCompile(`(?i)\b(?:secrets?|configmaps?|serviceaccounts?|\w+identity|\w+(?:\.[\w-]+)+) "[^"\s]+" not found|` +
	`\bsecret\b[^:\n]{0,80}(?:does not exist|doesn't exist|not found)|no matches for kind "[^"]+"|` +
	`project \S+ which does not exist|owner "[^"]+" cannot be found`)

// missing returns the words of a report that say an object is missing, or nothing.
// The pattern is slow, so it sees only a text that holds one of its phrases.
func (r report) missing() string {
	if m := (message{text: strings.ToLower(r.text)}); !m.contains("not found", "not exist", "n't exist", "no matches for kind", "cannot be found") {
		return ""
	}
	return missingObject.FindString(r.text)
}

// entraCode matches the number by which Azure says why it refuses a login.
var entraCode = regexp.MustCompile(`AADSTS\d{4,9}`)

// errorCode picks the cloud's own name for an error, for a one-line summary.
func errorCode(text string) string {
	if code := entraCode.FindString(text); code != "" {
		return code
	}
	for _, marker := range []string{"ERROR CODE: ", "api error ", `Code="`} {
		if _, rest, ok := strings.Cut(text, marker); ok {
			if end := strings.IndexAny(rest, " :\"\r\n"); end >= 0 {
				rest = rest[:end]
			}
			if len(rest) <= 64 {
				return rest
			}
		}
	}
	return ""
}

const maxEvidence = 1000

// abridge puts a message on one line, without the rules that Azure draws in it.
func abridge(text string) string {
	if strings.Contains(text, "\n") || strings.Contains(text, "\t") {
		text = strings.Join(slices.DeleteFunc(strings.Fields(text), func(word string) bool { return strings.HasPrefix(word, "-----") }), " ")
	}
	return humanize.Clip(text, maxEvidence)
}
