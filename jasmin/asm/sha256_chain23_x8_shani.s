/* Generated from jasmin/sha256_chain23_x8_shani.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_shani_sha256_chain23_x8
	.type	hg_shani_sha256_chain23_x8, %function
hg_shani_sha256_chain23_x8:
	movq	%rsp, %r10
	leaq	-304(%rsp), %rsp
	andq	$-16, %rsp
	lfence
	movq	$0, %rax
	vmovdqu	(%rcx), %xmm0
	vpshufb	glob_data + 32(%rip), %xmm0, %xmm0
	vmovdqu	16(%rcx), %xmm1
	vpshufb	glob_data + 32(%rip), %xmm1, %xmm1
	vpsrldq	$7, %xmm0, %xmm2
	vpalignr	$7, %xmm1, %xmm0, %xmm0
	vpslldq	$9, %xmm1, %xmm1
	vpshufd	$27, %xmm2, %xmm2
	vpshufd	$27, %xmm0, %xmm0
	vpshufd	$27, %xmm1, %xmm1
	vmovdqu	%xmm2, (%rsp)
	vmovdqu	%xmm0, 16(%rsp)
	vmovdqu	%xmm1, 32(%rsp)
	movq	$0, %rax
Lhg_shani_sha256_chain23_x8$1:
	vmovdqu	(%rsi,%rax), %xmm0
	vmovdqu	16(%rsi,%rax), %xmm1
	vpshufb	glob_data + 32(%rip), %xmm0, %xmm0
	vpshufb	glob_data + 32(%rip), %xmm1, %xmm1
	vpunpckhqdq	%xmm0, %xmm1, %xmm4
	vpunpcklqdq	%xmm0, %xmm1, %xmm5
	vmovdqu	%xmm4, 112(%rsp)
	vmovdqu	%xmm5, 128(%rsp)
	vmovdqu	(%rdx,%rax,2), %xmm1
	vpshufb	glob_data + 16(%rip), %xmm1, %xmm1
	vmovdqu	16(%rdx,%rax,2), %xmm0
	vpshufb	glob_data + 16(%rip), %xmm0, %xmm12
	vmovdqu	32(%rdx,%rax,2), %xmm0
	vpshufb	glob_data + 16(%rip), %xmm0, %xmm3
	vmovdqu	48(%rdx,%rax,2), %xmm0
	vpshufb	glob_data + 16(%rip), %xmm0, %xmm2
	vmovdqu	%xmm1, 176(%rsp)
	vmovdqu	(%rsp), %xmm0
	vpandn	%xmm12, %xmm0, %xmm0
	vmovdqu	%xmm0, 192(%rsp)
	vmovdqu	16(%rsp), %xmm0
	vpandn	%xmm3, %xmm0, %xmm0
	vmovdqu	%xmm0, 208(%rsp)
	vmovdqu	32(%rsp), %xmm0
	vpandn	%xmm2, %xmm0, %xmm0
	vmovdqu	%xmm0, 224(%rsp)
	vpaddd	glob_data + 48(%rip), %xmm1, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vmovdqu	%xmm4, 48(%rsp)
	vmovdqu	%xmm5, 64(%rsp)
	vmovdqu	32(%rsi,%rax), %xmm0
	vmovdqu	48(%rsi,%rax), %xmm4
	vpshufb	glob_data + 32(%rip), %xmm0, %xmm0
	vpshufb	glob_data + 32(%rip), %xmm4, %xmm4
	vpunpckhqdq	%xmm0, %xmm4, %xmm7
	vpunpcklqdq	%xmm0, %xmm4, %xmm6
	vmovdqu	%xmm7, 144(%rsp)
	vmovdqu	%xmm6, 160(%rsp)
	vmovdqu	64(%rdx,%rax,2), %xmm10
	vpshufb	glob_data + 16(%rip), %xmm10, %xmm10
	vmovdqu	80(%rdx,%rax,2), %xmm0
	vpshufb	glob_data + 16(%rip), %xmm0, %xmm9
	vmovdqu	96(%rdx,%rax,2), %xmm0
	vpshufb	glob_data + 16(%rip), %xmm0, %xmm11
	vmovdqu	112(%rdx,%rax,2), %xmm0
	vpshufb	glob_data + 16(%rip), %xmm0, %xmm8
	vmovdqu	%xmm10, 240(%rsp)
	vmovdqu	(%rsp), %xmm0
	vpandn	%xmm9, %xmm0, %xmm0
	vmovdqu	%xmm0, 256(%rsp)
	vmovdqu	16(%rsp), %xmm0
	vpandn	%xmm11, %xmm0, %xmm0
	vmovdqu	%xmm0, 272(%rsp)
	vmovdqu	32(%rsp), %xmm0
	vpandn	%xmm8, %xmm0, %xmm0
	vmovdqu	%xmm0, 288(%rsp)
	vpaddd	glob_data + 48(%rip), %xmm10, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	vmovdqu	%xmm7, 80(%rsp)
	vmovdqu	%xmm6, 96(%rsp)
	movq	$0, %rcx
	jmp 	Lhg_shani_sha256_chain23_x8$2
Lhg_shani_sha256_chain23_x8$3:
	vmovdqu	192(%rsp), %xmm2
	vpaddb	glob_data + 0(%rip), %xmm2, %xmm2
	vmovdqu	%xmm2, 192(%rsp)
	vpunpckhqdq	%xmm0, %xmm1, %xmm2
	vpunpcklqdq	%xmm0, %xmm1, %xmm0
	vpsrldq	$7, %xmm2, %xmm1
	vpalignr	$7, %xmm0, %xmm2, %xmm2
	vpslldq	$9, %xmm0, %xmm0
	vpshufd	$27, %xmm1, %xmm3
	vpshufd	$27, %xmm2, %xmm2
	vpshufd	$27, %xmm0, %xmm0
	vmovdqu	176(%rsp), %xmm1
	vpand	(%rsp), %xmm3, %xmm3
	vpxor	192(%rsp), %xmm3, %xmm12
	vpand	16(%rsp), %xmm2, %xmm2
	vpxor	208(%rsp), %xmm2, %xmm3
	vpand	32(%rsp), %xmm0, %xmm0
	vpxor	224(%rsp), %xmm0, %xmm2
	vmovdqu	256(%rsp), %xmm0
	vpaddb	glob_data + 0(%rip), %xmm0, %xmm0
	vmovdqu	%xmm0, 256(%rsp)
	vpunpckhqdq	%xmm4, %xmm5, %xmm0
	vpunpcklqdq	%xmm4, %xmm5, %xmm4
	vpsrldq	$7, %xmm0, %xmm5
	vpalignr	$7, %xmm4, %xmm0, %xmm0
	vpslldq	$9, %xmm4, %xmm4
	vpshufd	$27, %xmm5, %xmm5
	vpshufd	$27, %xmm0, %xmm0
	vpshufd	$27, %xmm4, %xmm4
	vmovdqu	240(%rsp), %xmm10
	vpand	(%rsp), %xmm5, %xmm5
	vpxor	256(%rsp), %xmm5, %xmm9
	vpand	16(%rsp), %xmm0, %xmm0
	vpxor	272(%rsp), %xmm0, %xmm11
	vpand	32(%rsp), %xmm4, %xmm0
	vpxor	288(%rsp), %xmm0, %xmm8
Lhg_shani_sha256_chain23_x8$2:
	vmovdqu	48(%rsp), %xmm4
	vmovdqu	64(%rsp), %xmm5
	vmovdqu	80(%rsp), %xmm7
	vmovdqu	96(%rsp), %xmm6
	vpaddd	glob_data + 64(%rip), %xmm12, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 64(%rip), %xmm9, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm12, %xmm1
	vpalignr	$4, %xmm3, %xmm2, %xmm0
	vpaddd	%xmm0, %xmm1, %xmm1
	sha256msg2	%xmm2, %xmm1
	sha256msg1	%xmm9, %xmm10
	vpalignr	$4, %xmm11, %xmm8, %xmm0
	vpaddd	%xmm0, %xmm10, %xmm10
	sha256msg2	%xmm8, %xmm10
	vpaddd	glob_data + 80(%rip), %xmm3, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 80(%rip), %xmm11, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm3, %xmm12
	vpalignr	$4, %xmm2, %xmm1, %xmm0
	vpaddd	%xmm0, %xmm12, %xmm12
	sha256msg2	%xmm1, %xmm12
	sha256msg1	%xmm11, %xmm9
	vpalignr	$4, %xmm8, %xmm10, %xmm0
	vpaddd	%xmm0, %xmm9, %xmm9
	sha256msg2	%xmm10, %xmm9
	vpaddd	glob_data + 96(%rip), %xmm2, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 96(%rip), %xmm8, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm2, %xmm3
	vpalignr	$4, %xmm1, %xmm12, %xmm0
	vpaddd	%xmm0, %xmm3, %xmm3
	sha256msg2	%xmm12, %xmm3
	sha256msg1	%xmm8, %xmm11
	vpalignr	$4, %xmm10, %xmm9, %xmm0
	vpaddd	%xmm0, %xmm11, %xmm11
	sha256msg2	%xmm9, %xmm11
	vpaddd	glob_data + 112(%rip), %xmm1, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 112(%rip), %xmm10, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm1, %xmm2
	vpalignr	$4, %xmm12, %xmm3, %xmm0
	vpaddd	%xmm0, %xmm2, %xmm2
	sha256msg2	%xmm3, %xmm2
	sha256msg1	%xmm10, %xmm8
	vpalignr	$4, %xmm9, %xmm11, %xmm0
	vpaddd	%xmm0, %xmm8, %xmm8
	sha256msg2	%xmm11, %xmm8
	vpaddd	glob_data + 128(%rip), %xmm12, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 128(%rip), %xmm9, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm12, %xmm1
	vpalignr	$4, %xmm3, %xmm2, %xmm0
	vpaddd	%xmm0, %xmm1, %xmm1
	sha256msg2	%xmm2, %xmm1
	sha256msg1	%xmm9, %xmm10
	vpalignr	$4, %xmm11, %xmm8, %xmm0
	vpaddd	%xmm0, %xmm10, %xmm10
	sha256msg2	%xmm8, %xmm10
	vpaddd	glob_data + 144(%rip), %xmm3, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 144(%rip), %xmm11, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm3, %xmm12
	vpalignr	$4, %xmm2, %xmm1, %xmm0
	vpaddd	%xmm0, %xmm12, %xmm12
	sha256msg2	%xmm1, %xmm12
	sha256msg1	%xmm11, %xmm9
	vpalignr	$4, %xmm8, %xmm10, %xmm0
	vpaddd	%xmm0, %xmm9, %xmm9
	sha256msg2	%xmm10, %xmm9
	vpaddd	glob_data + 160(%rip), %xmm2, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 160(%rip), %xmm8, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm2, %xmm3
	vpalignr	$4, %xmm1, %xmm12, %xmm0
	vpaddd	%xmm0, %xmm3, %xmm3
	sha256msg2	%xmm12, %xmm3
	sha256msg1	%xmm8, %xmm11
	vpalignr	$4, %xmm10, %xmm9, %xmm0
	vpaddd	%xmm0, %xmm11, %xmm11
	sha256msg2	%xmm9, %xmm11
	vpaddd	glob_data + 176(%rip), %xmm1, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 176(%rip), %xmm10, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm1, %xmm2
	vpalignr	$4, %xmm12, %xmm3, %xmm0
	vpaddd	%xmm0, %xmm2, %xmm2
	sha256msg2	%xmm3, %xmm2
	sha256msg1	%xmm10, %xmm8
	vpalignr	$4, %xmm9, %xmm11, %xmm0
	vpaddd	%xmm0, %xmm8, %xmm8
	sha256msg2	%xmm11, %xmm8
	vpaddd	glob_data + 192(%rip), %xmm12, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 192(%rip), %xmm9, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm12, %xmm1
	vpalignr	$4, %xmm3, %xmm2, %xmm0
	vpaddd	%xmm0, %xmm1, %xmm1
	sha256msg2	%xmm2, %xmm1
	sha256msg1	%xmm9, %xmm10
	vpalignr	$4, %xmm11, %xmm8, %xmm0
	vpaddd	%xmm0, %xmm10, %xmm10
	sha256msg2	%xmm8, %xmm10
	vpaddd	glob_data + 208(%rip), %xmm3, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 208(%rip), %xmm11, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm3, %xmm12
	vpalignr	$4, %xmm2, %xmm1, %xmm0
	vpaddd	%xmm0, %xmm12, %xmm12
	sha256msg2	%xmm1, %xmm12
	sha256msg1	%xmm11, %xmm9
	vpalignr	$4, %xmm8, %xmm10, %xmm0
	vpaddd	%xmm0, %xmm9, %xmm9
	sha256msg2	%xmm10, %xmm9
	vpaddd	glob_data + 224(%rip), %xmm2, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 224(%rip), %xmm8, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm2, %xmm3
	vpalignr	$4, %xmm1, %xmm12, %xmm0
	vpaddd	%xmm0, %xmm3, %xmm3
	sha256msg2	%xmm12, %xmm3
	sha256msg1	%xmm8, %xmm11
	vpalignr	$4, %xmm10, %xmm9, %xmm0
	vpaddd	%xmm0, %xmm11, %xmm11
	sha256msg2	%xmm9, %xmm11
	vpaddd	glob_data + 240(%rip), %xmm1, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 240(%rip), %xmm10, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	sha256msg1	%xmm1, %xmm2
	vpalignr	$4, %xmm12, %xmm3, %xmm0
	vpaddd	%xmm0, %xmm2, %xmm1
	sha256msg2	%xmm3, %xmm1
	sha256msg1	%xmm10, %xmm8
	vpalignr	$4, %xmm9, %xmm11, %xmm0
	vpaddd	%xmm0, %xmm8, %xmm2
	sha256msg2	%xmm11, %xmm2
	vpaddd	glob_data + 256(%rip), %xmm12, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 256(%rip), %xmm9, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	vpaddd	glob_data + 272(%rip), %xmm3, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 272(%rip), %xmm11, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	vpaddd	glob_data + 288(%rip), %xmm1, %xmm0
	sha256rnds2	%xmm0, %xmm4, %xmm5
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm5, %xmm4
	vpaddd	glob_data + 288(%rip), %xmm2, %xmm0
	sha256rnds2	%xmm0, %xmm7, %xmm6
	vpshufd	$14, %xmm0, %xmm0
	sha256rnds2	%xmm0, %xmm6, %xmm7
	vpaddd	112(%rsp), %xmm4, %xmm0
	vpaddd	128(%rsp), %xmm5, %xmm1
	vpaddd	144(%rsp), %xmm7, %xmm4
	vpaddd	160(%rsp), %xmm6, %xmm5
	incq	%rcx
	cmpq	$15, %rcx
	jb  	Lhg_shani_sha256_chain23_x8$3
	vpunpckhqdq	%xmm0, %xmm1, %xmm2
	vpunpcklqdq	%xmm0, %xmm1, %xmm1
	vpshufb	glob_data + 32(%rip), %xmm2, %xmm0
	vpshufb	glob_data + 32(%rip), %xmm1, %xmm2
	vmovdqu	%xmm0, (%rdi,%rax)
	vmovdqu	%xmm2, 16(%rdi,%rax)
	vpunpckhqdq	%xmm4, %xmm5, %xmm0
	vpunpcklqdq	%xmm4, %xmm5, %xmm1
	vpshufb	glob_data + 32(%rip), %xmm0, %xmm0
	vpshufb	glob_data + 32(%rip), %xmm1, %xmm2
	vmovdqu	%xmm0, 32(%rdi,%rax)
	vmovdqu	%xmm2, 48(%rdi,%rax)
	addq	$64, %rax
	cmpq	$192, %rax
	jbe 	Lhg_shani_sha256_chain23_x8$1
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%xmm2, %xmm2, %xmm2
	andq	$-16, %rsp
	subq	$304, %rsp
	vmovdqu	%xmm2, 288(%rsp)
	vmovdqu	%xmm2, 272(%rsp)
	vmovdqu	%xmm2, 256(%rsp)
	vmovdqu	%xmm2, 240(%rsp)
	vmovdqu	%xmm2, 224(%rsp)
	vmovdqu	%xmm2, 208(%rsp)
	vmovdqu	%xmm2, 192(%rsp)
	vmovdqu	%xmm2, 176(%rsp)
	vmovdqu	%xmm2, 160(%rsp)
	vmovdqu	%xmm2, 144(%rsp)
	vmovdqu	%xmm2, 128(%rsp)
	vmovdqu	%xmm2, 112(%rsp)
	vmovdqu	%xmm2, 96(%rsp)
	vmovdqu	%xmm2, 80(%rsp)
	vmovdqu	%xmm2, 64(%rsp)
	vmovdqu	%xmm2, 48(%rsp)
	vmovdqu	%xmm2, 32(%rsp)
	vmovdqu	%xmm2, 16(%rsp)
	vmovdqu	%xmm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$NEXT_STEP:
	.byte	  0,   0,   0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
G$REVERSE_WORDS:
	.byte	  3,   2,   1,   0,   7,   6,   5,   4,  11,  10,   9,   8,  15,  14,  13,  12
G$REVERSE:
	.byte	 15,  14,  13,  12,  11,  10,   9,   8,   7,   6,   5,   4,   3,   2,   1,   0
G$SHA256_K:
	.byte	152,  47, 138,  66, 145,  68,  55, 113, 207, 251, 192, 181, 165, 219, 181, 233
	.byte	 91, 194,  86,  57, 241,  17, 241,  89, 164, 130,  63, 146, 213,  94,  28, 171
	.byte	152, 170,   7, 216,   1,  91, 131,  18, 190, 133,  49,  36, 195, 125,  12,  85
	.byte	116,  93, 190, 114, 254, 177, 222, 128, 167,   6, 220, 155, 116, 241, 155, 193
	.byte	193, 105, 155, 228, 134,  71, 190, 239, 198, 157, 193,  15, 204, 161,  12,  36
	.byte	111,  44, 233,  45, 170, 132, 116,  74, 220, 169, 176,  92, 218, 136, 249, 118
	.byte	 82,  81,  62, 152, 109, 198,  49, 168, 200,  39,   3, 176, 199, 127,  89, 191
	.byte	243,  11, 224, 198,  71, 145, 167, 213,  81,  99, 202,   6, 103,  41,  41,  20
	.byte	133,  10, 183,  39,  56,  33,  27,  46, 252, 109,  44,  77,  19,  13,  56,  83
	.byte	 84, 115,  10, 101, 187,  10, 106, 118,  46, 201, 194, 129, 133,  44, 114, 146
	.byte	161, 232, 191, 162,  75, 102,  26, 168, 112, 139,  75, 194, 163,  81, 108, 199
	.byte	 25, 232, 146, 209,  36,   6, 153, 214, 133,  53,  14, 244, 112, 160, 106,  16
	.byte	 22, 193, 164,  25,   8, 108,  55,  30,  76, 119,  72,  39, 181, 188, 176,  52
	.byte	179,  12,  28,  57,  74, 170, 216,  78,  79, 202, 156,  91, 243, 111,  46, 104
	.byte	238, 130, 143, 116, 111,  99, 165, 120,  20, 120, 200, 132,   8,   2, 199, 140
	.byte	250, 255, 190, 144, 235, 108,  80, 164, 247, 163, 249, 190, 242, 120, 113, 198
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
