package moto

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"strconv"
)

// Error answers in the form that the called service gives its errors.
func Error(status int, code, message string) Answer {
	return func(w http.ResponseWriter, _ *http.Request, c Call, _ func(http.ResponseWriter)) {
		body := fmt.Sprintf("<Error><Code>%s</Code><Message>%s</Message></Error>", code, html.EscapeString(message))
		switch c.Service {
		case "ec2":
			body = "<Response><Errors>" + body + "</Errors></Response>"
		case "ram", "secretsmanager":
			w.Header().Set("X-Amzn-Errortype", code)
			body = fmt.Sprintf(`{"message": %q}`, message)
		case "s3":
		default:
			body = "<ErrorResponse>" + body + "</ErrorResponse>"
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// Forbidden answers as AWS does when a policy lacks the action.
func Forbidden(w http.ResponseWriter, r *http.Request, c Call, pass func(http.ResponseWriter)) {
	code := "AccessDenied"
	if c.Service == "ec2" {
		code = "UnauthorizedOperation"
	}
	Error(http.StatusForbidden, code, "You are not authorized to perform "+c.String())(w, r, c, pass)
}

// Throttled answers as the service does when called too often, with a Retry-After unless seconds is zero.
func Throttled(seconds int) Answer {
	return func(w http.ResponseWriter, r *http.Request, c Call, pass func(http.ResponseWriter)) {
		if seconds > 0 {
			w.Header().Set("Retry-After", strconv.Itoa(seconds))
		}
		status, code := http.StatusBadRequest, "Throttling"
		switch c.Service {
		case "ec2":
			status, code = http.StatusServiceUnavailable, "RequestLimitExceeded"
		case "s3":
			status, code = http.StatusServiceUnavailable, "SlowDown"
		}
		Error(status, code, "Rate exceeded")(w, r, c, pass)
	}
}

// Drop closes the connection without a word.
func Drop(http.ResponseWriter, *http.Request, Call, func(http.ResponseWriter)) {
	panic(http.ErrAbortHandler)
}

// Hang never answers.
func Hang(_ http.ResponseWriter, r *http.Request, _ Call, _ func(http.ResponseWriter)) {
	<-r.Context().Done()
}

// Reply answers 200 with this body, for calls that moto lacks.
func Reply(body string) Answer {
	return func(w http.ResponseWriter, _ *http.Request, _ Call, _ func(http.ResponseWriter)) { fmt.Fprint(w, body) }
}

// Edited passes the call on and changes moto's answer, for states that moto skips, such as shutting-down.
func Edited(edit func(body string) string) Answer {
	return func(w http.ResponseWriter, _ *http.Request, _ Call, pass func(http.ResponseWriter)) {
		recorded := httptest.NewRecorder()
		pass(recorded)
		w.WriteHeader(recorded.Code)
		fmt.Fprint(w, edit(recorded.Body.String()))
	}
}

// WithParam passes the call on with one parameter changed, such as the size of a page.
func WithParam(name, value string) Answer {
	return func(w http.ResponseWriter, _ *http.Request, c Call, pass func(http.ResponseWriter)) {
		c.Params.Set(name, value)
		pass(w)
	}
}
