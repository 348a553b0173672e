package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/teardown/teardown/internal/humanize"
)

// message is an error's text, lower-cased for matching.
type message struct {
	text string
	// words is nil until a phrase is looked for.
	words sets.Set[string]
	// codes are the statuses, and nil until they are asked for.
	codes []string
}

func readMessage(text string) *message { return &message{text: strings.ToLower(text)} }

// mayHave rules a phrase out by its first word, which spares most searches of a long text.
func (m *message) mayHave(phrase string) bool {
	if m.words == nil {
		m.words = sets.New(strings.FieldsFunc(m.text, endsName)...)
	}
	if end := strings.IndexFunc(phrase, endsName); end >= 0 {
		phrase = phrase[:end]
	}
	return phrase == "" || m.words.Has(phrase)
}

func endsName(r rune) bool { return r >= utf8.RuneSelf || !inName(byte(r)) }

// has finds a phrase as whole words, so that a machine named timeout-test reports no time-out.
func (m *message) has(phrases ...string) bool {
	text := m.text
	for _, phrase := range phrases {
		for from := 0; m.mayHave(phrase); {
			i := strings.Index(text[from:], phrase)
			if i < 0 {
				break
			}
			start, end := from+i, from+i+len(phrase)
			if (start == 0 || !inName(text[start-1])) && (end == len(text) || !inName(text[end])) && !quoted(text, start, end) {
				return true
			}
			from = start + 1
		}
	}
	return false
}

func inName(c byte) bool {
	return 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_' || c == '/' || c == '='
}

// quoted tells a name in quotes from a word; a JSON value such as an error code is not a name.
func quoted(text string, start, end int) bool {
	return start > 0 && end < len(text) && text[start-1] == '"' && text[end] == '"' &&
		!strings.HasSuffix(strings.TrimRight(text[:start-1], " "), ":") && !strings.HasSuffix(text[:start-1], "=")
}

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
		if !slices.ContainsFunc(announcers, func(word string) bool { return strings.HasSuffix(before, word) }) {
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
	return slices.ContainsFunc(m.statuses(), func(status string) bool { return status == "408" || status == "429" || status[0] == '5' }) ||
		m.unreachable() || m.contains("requeststhrottled") ||
		m.has("throttled", "throttling", "throttlingexception", "toomanyrequests", "toomanyrequestsexception", "too many requests",
			"requestlimitexceeded", "rate exceeded", "rate limit", "rate limited", "ratelimitexceeded", "slowdown", "retry quota exceeded",
			"serviceunavailable", "service unavailable", "internalservererror", "internal server error", "internalerror", "internalfailure",
			"internaloperationerror", "internalexecutionerror", "bad gateway", "gatewaytimeout", "servertimeout", "requesttimeout", "serverbusy",
			"retryableerror", "anotheroperationinprogress", "temporarily unavailable", "try again later", "context canceled")
}

func (m *message) unreachable() bool {
	return m.noConnection() || m.has("timeout", "timed out", "deadline exceeded")
}

func (m *message) noConnection() bool {
	return m.has("dial tcp", "connection refused", "connection reset", "no such host", "no route to host", "network is unreachable",
		"broken pipe", "eof", "connection lost", "tls handshake")
}

func (m *message) complains() bool { return m.contains("fail", "error", "cannot", "unable") }

// refusedDelete can have been written only during a deletion, whatever its date says.
func (m *message) refusedDelete() bool {
	return m.contains("failed to delete", "failed deleting", "error deleting", "unable to delete", "cannot delete", "could not delete",
		"cannot be deleted", "not be deleted", "delete failed", "deletion failed", "deletefailed")
}

func (m *message) refusedCredentials() bool {
	return lo.Some(m.statuses(), []string{"401", "403"}) && !m.has("requestdisallowedbypolicy") ||
		m.contains("aadsts", "authorizationfailed", "authenticationfailed", "invalidauthenticationtoken", "expiredauthenticationtoken",
			"authfailure", "unauthorizedoperation", "accessdenied", "invalidclienttokenid", "expiredtoken", "signaturedoesnotmatch",
			"invalididentitytoken", "webidentityerr", "nocredentialproviders", "unrecognizedclientexception", "invalid_grant", "invalid_client",
			"invalidaccesskeyid", "code = unauthenticated", "cannot fetch token", "could not find default credentials",
			"permission_denied", "permissiondenied", "notauthenticated", "invalidlogin", "failed to retrieve credentials", "failed to refresh cached credentials") ||
		m.has("unauthorized", "not authorized", "permission denied", "access denied", "permission to perform this operation was denied",
			"authentication failed", "failed to authenticate", "requires authentication", "incorrect user name or password",
			"credential rejected", "credentials rejected", "invalid credentials", "token has expired", "token is expired", "api key could not be found")
}

func (m *message) cloudDependency() bool {
	if m.contains("aadsts") {
		// It is the account that is locked.
		return false
	}
	return m.contains("dependencyviolation", "scopelocked", "cannotbedeleted", "resourceinuse", "nicinuse", "subnetinuse", "volumeinuse",
		"groupinuse", "networkinuse", "routerinuse", "portinuse", "addressinuse", ".inuse", "nicreservedforanothervm", "hostedzonenotempty",
		"bucketnotempty", "existingvpcendpointconnections", "denyassignment", "disableapitermination", "deleteconflict",
		"active vpc endpoint connections", "resource_in_use", "mapped public address", "cannotdeleteresource") ||
		m.has("in use", "being used by", "has a dependent object", "has dependencies", "still has ports", "deny assignment",
			"deletion protection", "termination protection", "terminationprotection", "deletionprotection", "is locked", "are locked", "is attached to", "is being attached to")
}

func (m *message) webhook() bool {
	return m.contains("failed calling webhook", "failed calling admission webhook", "conversion webhook for") ||
		m.contains("admission webhook", "validatingadmissionpolicy") && m.contains("denied")
}

func (m *message) guestDown() bool {
	return m.contains("connection to the workload cluster is down", "cluster is not reachable", "remote connection probe failed",
		"for remote cluster", "error creating remote cluster", "failed to create cluster accessor", "failed to connect to workload cluster")
}

// missingObject matches the words that say a Kubernetes object is missing.
var missingObject = regexp.MustCompile(`(?i)\b(?:secrets?|configmaps?|serviceaccounts?|\w+identity|\w+(?:\.[\w-]+)+) "[^"\s]+" not found|` +
	`\bsecret\b[^:\n]{0,80}(?:does not exist|doesn't exist|not found)|no matches for kind "[^"]+"|` +
	`project \S+ which does not exist|owner "[^"]+" cannot be found`)

// missing returns the words of a report that say an object is missing, or nothing.
// The pattern is slow, so it sees only a text that holds one of its phrases.
func (r report) missing() string {
	if !r.message().contains("not found", "not exist", "n't exist", "no matches for kind", "cannot be found") {
		return ""
	}
	return missingObject.FindString(r.text)
}

// errorCode picks the cloud's own name for an error, for a one-line summary.
func errorCode(text string) string {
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
