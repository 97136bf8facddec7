/* hashgrove sign */
#include "cli/platform.h"

#include <inttypes.h>
#include <string.h>

#include "cli/keys.h"
#include "cli/message.h"
#include "cli/progress.h"
#include "cli/sign_plan.h"

typedef struct signing {
    const cli_arguments *arguments;
    hg_key *key;
    cli_public_key public_key;
    hg_range range; /* as it was at the start */
    cli_plan plan;
    FILE *lines; /* where success is reported */
} signing;

static bool reads_twice(const signing *run) {
    return !hg_alg_is_stateful(&run->public_key.alg) && run->arguments->options.prehash == NULL;
}

static bool has_upper_layers(const hg_alg *alg) {
    return strpbrk(hg_alg_name(alg), "/+") != NULL;
}

static int sign_input(cli_bytes *signature, uint64_t *index, const signing *run, size_t number,
                      cli_input *input) {
    const hg_alg *alg = &run->public_key.alg;
    bool stateful = hg_alg_is_stateful(alg);
    cli_progress progress;
    hg_options options = hg_cli_progress_start(
        &progress, stateful ? "rebuilding the cache" : "signing", run->arguments);
    options.reserve = run->plan.count - number;
    if (run->arguments->value[OPT_INDEX] != NULL) {
        options.flags |= HG_AT_INDEX;
        options.index = run->plan.first + number;
    }
    hg_reader reader = HG_READER_INIT;
    reader.arg = input;
    reader.read = hg_cli_input_read;
    reader.rewind = reads_twice(run) ? hg_cli_message_rewind : NULL;
    size_t capacity = hg_alg_signature_bytes(alg);
    signature->data = hg_cli_allocate(capacity, 1);
    hg_error error =
        hg_sign_stream(run->key, &reader, signature->data, capacity, &signature->length, &options);
    hg_cli_progress_end(&progress);
    if (error == HG_OK) {
        cli_form form;
        error = hg_cli_signature_form(&form, alg, signature);
        *index = form.index;
    }
    if (input->failed) {
        return CLI_FAIL_ERRNO("read", run->plan.tasks[number].input);
    }
    if (error == HG_ERR_MESSAGE_CHANGED) {
        return hg_cli_message_changed(run->plan.tasks[number].input);
    }
    if (error == HG_ERR_DIGEST_LENGTH) {
        return hg_cli_wrong_digest(run->arguments, run->plan.tasks[number].input);
    }
    if (error == HG_ERR_SELF_CHECK && !stateful) {
        return CLI_FAIL(
            "cannot sign with %s: %s; restore the key, which may be damaged, or suspect "
            "this machine's hardware",
            run->arguments->operands[0], hg_error_message(error));
    }
    if (error == HG_ERR_SELF_CHECK && has_upper_layers(alg)) {
        return CLI_FAIL("cannot sign with %s: %s; suspect this machine's hardware, and make a new "
                        "key, since a rebuilt cache could make an upper one-time key sign twice",
                        run->arguments->operands[0], hg_error_message(error));
    }
    return error == HG_OK ? CLI_OK : CLI_FAIL_WITH(error, "sign with", run->arguments->operands[0]);
}

/* For a stateless key: the input is made fit to be read twice, and must not change. */
static int sign_steady_input(cli_bytes *signature, const signing *run, size_t number,
                             cli_input *input) {
    const char *path = run->plan.tasks[number].input;
    uint64_t no_index = 0;
    struct stat before;
    int status = hg_cli_message_watch(&before, input, path);
    if (status == CLI_OK && reads_twice(run)) {
        cli_input again;
        status = hg_cli_message_rewindable(&again, input, &before, path);
        if (status == CLI_OK) {
            status = sign_input(signature, &no_index, run, number, &again);
            hg_cli_input_close(&again);
        }
    } else if (status == CLI_OK) {
        status = sign_input(signature, &no_index, run, number, input);
    }
    return status == CLI_OK ? hg_cli_message_unchanged(&before, input, path) : status;
}

static void report(const signing *run, size_t number, uint64_t index) {
    const cli_task *task = &run->plan.tasks[number];
    const hg_alg *alg = &run->public_key.alg;
    bool json = run->arguments->value[OPT_JSON] != NULL;
    char state[96] = "";
    if (hg_alg_is_stateful(alg)) {
        (void)snprintf(state, sizeof state,
                       json ? ", \"index\": \"%" PRIu64 "\", \"signatures_left\": \"%" PRIu64 "\""
                            : ", index %" PRIu64 ", %" PRIu64 " left",
                       index, run->range.end - index - 1);
    }
    if (json) {
        printf("%s\n  {\"file\": ", number == 0 ? "" : ",");
        hg_cli_json_string(task->input);
        printf(", \"signature\": ");
        hg_cli_json_string(task->output_path);
        printf(", \"algorithm\": \"%s\", \"fingerprint\": \"%s\"%s, \"backend\": \"%s\"}",
               hg_alg_name(alg), run->public_key.fingerprint, state, hg_alg_backend(alg));
    } else if (run->arguments->value[OPT_QUIET] == NULL) {
        hg_cli_line(run->lines, "%s: signed into %s (%s%s, %s back end)", task->input,
                    task->output_path, hg_alg_name(alg), state, hg_alg_backend(alg));
    }
}

static int run_task(const signing *run, size_t number) {
    cli_task *task = &run->plan.tasks[number];
    cli_input input;
    int status = hg_cli_input_open(&input, task->input);
    if (status != CLI_OK) {
        return status;
    }
    cli_bytes signature = {0};
    uint64_t index = 0;
    status = hg_cli_output_open(&task->output);
    if (status == CLI_OK) {
        status = hg_alg_is_stateful(&run->public_key.alg)
                     ? sign_input(&signature, &index, run, number, &input)
                     : sign_steady_input(&signature, run, number, &input);
    }
    if (status == CLI_OK) {
        status = hg_cli_output_commit(&task->output, signature.data, signature.length);
    }
    if (status == CLI_OK) {
        report(run, number, index);
    }
    hg_cli_output_end(&task->output);
    hg_cli_discard(&signature);
    hg_cli_input_close(&input);
    return status;
}

/* Stops at the first failure. The JSON then lists the files that were signed before it. */
static int run_tasks(signing *run) {
    bool json = run->arguments->value[OPT_JSON] != NULL;
    run->lines = stdout;
    for (size_t k = 0; k < run->plan.count; k++) {
        if (run->plan.tasks[k].output.kind == OUTPUT_STANDARD) {
            run->lines = stderr;
        }
    }
    if (json) {
        putchar('[');
    }
    int status = CLI_OK;
    for (size_t k = 0; status == CLI_OK && k < run->plan.count; k++) {
        status = run_task(run, k);
    }
    if (json) {
        puts("\n]");
    }
    return status;
}

int hg_cli_sign(const cli_arguments *arguments) {
    signing run = {.arguments = arguments};
    int status = hg_cli_key_open(&run.key, &run.public_key, &run.range, arguments, NEED_SECRET);
    if (status == CLI_OK) {
        status = hg_cli_admit(arguments, &run.public_key.alg);
    }
    if (status == CLI_OK) {
        status = hg_cli_plan_make(&run.plan, arguments, &run.public_key.alg, &run.range);
    }
    if (status == CLI_OK) {
        status = run_tasks(&run);
    }
    if (status == CLI_OK) {
        hg_cli_key_warn(run.key, arguments->operands[0]);
    }
    hg_cli_plan_end(&run.plan);
    hg_key_close(run.key);
    return status;
}
