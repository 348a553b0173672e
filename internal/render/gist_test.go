package render

import "testing"

func TestGist(t *testing.T) {
	const azure = `VMRunning=False/DeletionFailed: virtualmachine failed to delete. err: failed to delete resource rg/vm-0 (service: virtualmachine): DELETE https://management.azure.com/subscriptions/1/vm-0
--------------------------------------------------------------------------------
RESPONSE 403: 403 Forbidden
ERROR CODE: AuthorizationFailed
--------------------------------------------------------------------------------
{
  "error": {
    "code": "AuthorizationFailed",
    "message": "The client 'a' with object id 'b' may not perform 'delete'`
	const said = "VMRunning=False/DeletionFailed: 403 AuthorizationFailed: The client 'a' may not perform 'delete'"
	for name, test := range map[string]struct{ message, want string }{
		"Azure":     {azure + ` over scope '/subscriptions/1' or the scope is invalid." } }`, said},
		"Azure cut": {azure, said},
		"AWS": {
			"operation error EC2: TerminateInstances, https response error StatusCode: 403, RequestID: 1-2, api error UnauthorizedOperation: Not allowed. Encoded authorization failure message: AbC",
			"operation error EC2: TerminateInstances, 403 UnauthorizedOperation: Not allowed.",
		},
		"older AWS":     {"DependencyViolation: in use\n\tstatus code: 400, request id: 1-2", "DependencyViolation: in use (400)"},
		"anything else": {`failed calling webhook: Post "https://a.b.svc:443/": refused`, `failed calling webhook: Post "https://a.b.svc:443/": refused`},
	} {
		if got := gist(test.message); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestShortenList(t *testing.T) {
	for text, want := range map[string]string{
		"A, B, C.x-k8s.io, D in fleet: forbidden":    "A, B, C.x-k8s.io, D in fleet: forbidden",
		"A, B, C.x-k8s.io, D, E in fleet: forbidden": "A, B, C.x-k8s.io and 2 more in fleet: forbidden",
	} {
		if got := shortenList(text, 4); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
