/* Generated from jasmin/swifft18_x8.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_swifft18_x8
	.type	hg_avx2_swifft18_x8, %function
hg_avx2_swifft18_x8:
	movq	%rsp, %rax
	leaq	-3872(%rsp), %rsp
	andq	$-32, %rsp
	movq	%rax, 3840(%rsp)
	lfence
	movq	$0, %rax
	vmovdqu	glob_data + 64(%rip), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm1
	vmovdqu	(%rdx), %ymm2
	vmovdqu	64(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1536(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1568(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1600(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1632(%rsp)
	vmovdqu	32(%rdx), %ymm2
	vmovdqu	96(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1664(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1696(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1728(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1760(%rsp)
	vmovdqu	128(%rdx), %ymm2
	vmovdqu	192(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1792(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1824(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1856(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1888(%rsp)
	vmovdqu	160(%rdx), %ymm2
	vmovdqu	224(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1920(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1952(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 1984(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2016(%rsp)
	vmovdqu	256(%rdx), %ymm2
	vmovdqu	320(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2048(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2080(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2112(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2144(%rsp)
	vmovdqu	288(%rdx), %ymm2
	vmovdqu	352(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2176(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2208(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2240(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2272(%rsp)
	vmovdqu	384(%rdx), %ymm2
	vmovdqu	448(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2304(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2336(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2368(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2400(%rsp)
	vmovdqu	416(%rdx), %ymm2
	vmovdqu	480(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2432(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2464(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2496(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2528(%rsp)
	vmovdqu	512(%rdx), %ymm2
	vmovdqu	576(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2560(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2592(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2624(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2656(%rsp)
	vmovdqu	544(%rdx), %ymm2
	vmovdqu	608(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2688(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2720(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2752(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2784(%rsp)
	vmovdqu	640(%rdx), %ymm2
	vmovdqu	704(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2816(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2848(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2880(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2912(%rsp)
	vmovdqu	672(%rdx), %ymm2
	vmovdqu	736(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2944(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 2976(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3008(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3040(%rsp)
	vmovdqu	768(%rdx), %ymm2
	vmovdqu	832(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3072(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3104(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3136(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3168(%rsp)
	vmovdqu	800(%rdx), %ymm2
	vmovdqu	864(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3200(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3232(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3264(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3296(%rsp)
	vmovdqu	896(%rdx), %ymm2
	vmovdqu	960(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3328(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3360(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3392(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3424(%rsp)
	vmovdqu	928(%rdx), %ymm2
	vmovdqu	992(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3456(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3488(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3520(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3552(%rsp)
	vmovdqu	1024(%rdx), %ymm2
	vmovdqu	1088(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3584(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3616(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3648(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3680(%rsp)
	vmovdqu	1056(%rdx), %ymm2
	vmovdqu	1120(%rdx), %ymm3
	vpslld	$16, %ymm3, %ymm4
	vpblendw	$170, %ymm4, %ymm2, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3712(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3744(%rsp)
	vpsrld	$16, %ymm2, %ymm4
	vpblendw	$170, %ymm3, %ymm4, %ymm4
	vpand	%ymm0, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3776(%rsp)
	vpsrlw	$8, %ymm4, %ymm5
	vpsllw	$4, %ymm5, %ymm6
	vpor	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vmovdqu	%ymm5, 3808(%rsp)
	movq	$0, %rax
	jmp 	Lhg_avx2_swifft18_x8$1
Lhg_avx2_swifft18_x8$2:
	imulq	$16, %rax, %rcx
	leaq	glob_data + 1472(%rip), %rdx
	vpbroadcastd	(%rdx,%rax,4), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vmovdqu	%ymm1, (%rsp)
	vmovdqu	%ymm1, 32(%rsp)
	vmovdqu	%ymm1, 64(%rsp)
	vmovdqu	%ymm1, 96(%rsp)
	vmovdqu	%ymm1, 128(%rsp)
	vmovdqu	%ymm1, 160(%rsp)
	vmovdqu	%ymm1, 192(%rsp)
	vmovdqu	%ymm1, 224(%rsp)
	imulq	$128, %rax, %rdx
	imulq	$144, %rax, %r8
	movq	$0, %r9
	jmp 	Lhg_avx2_swifft18_x8$5
Lhg_avx2_swifft18_x8$6:
	leaq	glob_data + 448(%rip), %r10
	vbroadcasti128	(%r10,%rdx), %ymm4
	vpshufb	1536(%rsp,%r9), %ymm4, %ymm4
	vpmaddubsw	%ymm0, %ymm4, %ymm1
	vbroadcasti128	16(%r10,%rdx), %ymm7
	vpshufb	1568(%rsp,%r9), %ymm7, %ymm7
	vpmaddubsw	%ymm0, %ymm7, %ymm2
	vbroadcasti128	32(%r10,%rdx), %ymm5
	vpshufb	1600(%rsp,%r9), %ymm5, %ymm5
	vpmaddubsw	%ymm0, %ymm5, %ymm3
	vbroadcasti128	48(%r10,%rdx), %ymm8
	vpshufb	1632(%rsp,%r9), %ymm8, %ymm8
	vpmaddubsw	%ymm0, %ymm8, %ymm4
	vbroadcasti128	64(%r10,%rdx), %ymm5
	vpshufb	1664(%rsp,%r9), %ymm5, %ymm5
	vpmaddubsw	%ymm0, %ymm5, %ymm8
	vbroadcasti128	80(%r10,%rdx), %ymm5
	vpshufb	1696(%rsp,%r9), %ymm5, %ymm5
	vpmaddubsw	%ymm0, %ymm5, %ymm5
	vbroadcasti128	96(%r10,%rdx), %ymm6
	vpshufb	1728(%rsp,%r9), %ymm6, %ymm6
	vpmaddubsw	%ymm0, %ymm6, %ymm6
	vbroadcasti128	112(%r10,%rdx), %ymm7
	vpshufb	1760(%rsp,%r9), %ymm7, %ymm7
	vpmaddubsw	%ymm0, %ymm7, %ymm7
	vpaddw	glob_data + 96(%rip), %ymm8, %ymm9
	vpaddw	%ymm2, %ymm1, %ymm8
	vpsubw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm4, %ymm3, %ymm2
	vpsubw	%ymm4, %ymm3, %ymm10
	vpaddw	%ymm5, %ymm9, %ymm3
	vpsubw	%ymm5, %ymm9, %ymm4
	vpaddw	%ymm7, %ymm6, %ymm5
	vpsubw	%ymm7, %ymm6, %ymm7
	vpaddw	glob_data + 96(%rip), %ymm10, %ymm10
	vpaddw	glob_data + 96(%rip), %ymm7, %ymm7
	vpmaddubsw	glob_data + 160(%rip), %ymm10, %ymm9
	vpmaddubsw	glob_data + 160(%rip), %ymm7, %ymm7
	vpaddw	%ymm2, %ymm8, %ymm6
	vpsubw	%ymm2, %ymm8, %ymm8
	vpaddw	%ymm5, %ymm3, %ymm2
	vpsubw	%ymm5, %ymm3, %ymm5
	vpaddw	%ymm9, %ymm1, %ymm3
	vpsubw	%ymm9, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm9
	vpsubw	%ymm7, %ymm4, %ymm7
	vpmaddubsw	glob_data + 160(%rip), %ymm5, %ymm10
	vpmaddubsw	glob_data + 192(%rip), %ymm9, %ymm9
	vpmaddubsw	glob_data + 128(%rip), %ymm7, %ymm11
	vpaddw	%ymm2, %ymm6, %ymm4
	vpsubw	%ymm2, %ymm6, %ymm2
	vpaddw	%ymm10, %ymm8, %ymm5
	vpsubw	%ymm10, %ymm8, %ymm6
	vpaddw	%ymm9, %ymm3, %ymm7
	vpsubw	%ymm9, %ymm3, %ymm3
	vpaddw	%ymm11, %ymm1, %ymm8
	vpsubw	%ymm11, %ymm1, %ymm1
	leaq	glob_data + 224(%rip), %r10
	movq	%r8, %r11
	andq	$31, %r11
	vmovdqu	(%r10,%r11,2), %ymm9
	negq	%r11
	addq	%r8, %r11
	vmovdqu	(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm4, %ymm10
	vpaddd	(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, (%rsp)
	vmovdqu	1152(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm7, %ymm10
	vpaddd	32(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 32(%rsp)
	vmovdqu	2304(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm5, %ymm10
	vpaddd	64(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 64(%rsp)
	vmovdqu	3456(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm8, %ymm10
	vpaddd	96(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 96(%rsp)
	vmovdqu	4608(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm2, %ymm10
	vpaddd	128(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 128(%rsp)
	vmovdqu	5760(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm3, %ymm10
	vpaddd	160(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 160(%rsp)
	vmovdqu	6912(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm6, %ymm10
	vpaddd	192(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 192(%rsp)
	vmovdqu	8064(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm1, %ymm10
	vpaddd	224(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 224(%rsp)
	addq	$16, %r8
	addq	$256, %r9
Lhg_avx2_swifft18_x8$5:
	cmpq	$2304, %r9
	jb  	Lhg_avx2_swifft18_x8$6
	incq	%rax
	leaq	glob_data + 1472(%rip), %rdx
	vpbroadcastd	(%rdx,%rax,4), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vmovdqu	%ymm1, 256(%rsp)
	vmovdqu	%ymm1, 288(%rsp)
	vmovdqu	%ymm1, 320(%rsp)
	vmovdqu	%ymm1, 352(%rsp)
	vmovdqu	%ymm1, 384(%rsp)
	vmovdqu	%ymm1, 416(%rsp)
	vmovdqu	%ymm1, 448(%rsp)
	vmovdqu	%ymm1, 480(%rsp)
	imulq	$128, %rax, %rdx
	imulq	$144, %rax, %r8
	movq	$0, %r9
	jmp 	Lhg_avx2_swifft18_x8$3
Lhg_avx2_swifft18_x8$4:
	leaq	glob_data + 448(%rip), %r10
	vbroadcasti128	(%r10,%rdx), %ymm4
	vpshufb	1536(%rsp,%r9), %ymm4, %ymm4
	vpmaddubsw	%ymm0, %ymm4, %ymm1
	vbroadcasti128	16(%r10,%rdx), %ymm7
	vpshufb	1568(%rsp,%r9), %ymm7, %ymm7
	vpmaddubsw	%ymm0, %ymm7, %ymm2
	vbroadcasti128	32(%r10,%rdx), %ymm5
	vpshufb	1600(%rsp,%r9), %ymm5, %ymm5
	vpmaddubsw	%ymm0, %ymm5, %ymm3
	vbroadcasti128	48(%r10,%rdx), %ymm8
	vpshufb	1632(%rsp,%r9), %ymm8, %ymm8
	vpmaddubsw	%ymm0, %ymm8, %ymm4
	vbroadcasti128	64(%r10,%rdx), %ymm5
	vpshufb	1664(%rsp,%r9), %ymm5, %ymm5
	vpmaddubsw	%ymm0, %ymm5, %ymm8
	vbroadcasti128	80(%r10,%rdx), %ymm5
	vpshufb	1696(%rsp,%r9), %ymm5, %ymm5
	vpmaddubsw	%ymm0, %ymm5, %ymm5
	vbroadcasti128	96(%r10,%rdx), %ymm6
	vpshufb	1728(%rsp,%r9), %ymm6, %ymm6
	vpmaddubsw	%ymm0, %ymm6, %ymm6
	vbroadcasti128	112(%r10,%rdx), %ymm7
	vpshufb	1760(%rsp,%r9), %ymm7, %ymm7
	vpmaddubsw	%ymm0, %ymm7, %ymm7
	vpaddw	glob_data + 96(%rip), %ymm8, %ymm9
	vpaddw	%ymm2, %ymm1, %ymm8
	vpsubw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm4, %ymm3, %ymm2
	vpsubw	%ymm4, %ymm3, %ymm10
	vpaddw	%ymm5, %ymm9, %ymm3
	vpsubw	%ymm5, %ymm9, %ymm4
	vpaddw	%ymm7, %ymm6, %ymm5
	vpsubw	%ymm7, %ymm6, %ymm7
	vpaddw	glob_data + 96(%rip), %ymm10, %ymm10
	vpaddw	glob_data + 96(%rip), %ymm7, %ymm7
	vpmaddubsw	glob_data + 160(%rip), %ymm10, %ymm9
	vpmaddubsw	glob_data + 160(%rip), %ymm7, %ymm7
	vpaddw	%ymm2, %ymm8, %ymm6
	vpsubw	%ymm2, %ymm8, %ymm8
	vpaddw	%ymm5, %ymm3, %ymm2
	vpsubw	%ymm5, %ymm3, %ymm5
	vpaddw	%ymm9, %ymm1, %ymm3
	vpsubw	%ymm9, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm9
	vpsubw	%ymm7, %ymm4, %ymm7
	vpmaddubsw	glob_data + 160(%rip), %ymm5, %ymm10
	vpmaddubsw	glob_data + 192(%rip), %ymm9, %ymm9
	vpmaddubsw	glob_data + 128(%rip), %ymm7, %ymm11
	vpaddw	%ymm2, %ymm6, %ymm4
	vpsubw	%ymm2, %ymm6, %ymm2
	vpaddw	%ymm10, %ymm8, %ymm5
	vpsubw	%ymm10, %ymm8, %ymm6
	vpaddw	%ymm9, %ymm3, %ymm7
	vpsubw	%ymm9, %ymm3, %ymm3
	vpaddw	%ymm11, %ymm1, %ymm8
	vpsubw	%ymm11, %ymm1, %ymm1
	leaq	glob_data + 224(%rip), %r10
	movq	%r8, %r11
	andq	$31, %r11
	vmovdqu	(%r10,%r11,2), %ymm9
	negq	%r11
	addq	%r8, %r11
	vmovdqu	(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm4, %ymm10
	vpaddd	256(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 256(%rsp)
	vmovdqu	1152(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm7, %ymm10
	vpaddd	288(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 288(%rsp)
	vmovdqu	2304(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm5, %ymm10
	vpaddd	320(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 320(%rsp)
	vmovdqu	3456(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm8, %ymm10
	vpaddd	352(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 352(%rsp)
	vmovdqu	4608(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm2, %ymm10
	vpaddd	384(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 384(%rsp)
	vmovdqu	5760(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm3, %ymm10
	vpaddd	416(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 416(%rsp)
	vmovdqu	6912(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm6, %ymm10
	vpaddd	448(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 448(%rsp)
	vmovdqu	8064(%rsi,%r11), %ymm10
	vpshufb	%ymm9, %ymm10, %ymm10
	vpmaddwd	%ymm10, %ymm1, %ymm10
	vpaddd	480(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 480(%rsp)
	addq	$16, %r8
	addq	$256, %r9
Lhg_avx2_swifft18_x8$3:
	cmpq	$2304, %r9
	jb  	Lhg_avx2_swifft18_x8$4
	incq	%rax
	vmovdqu	(%rsp), %ymm0
	vmovdqu	256(%rsp), %ymm1
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpmaddwd	glob_data + 384(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm1, %ymm1
	vpmaddwd	glob_data + 384(%rip), %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm1
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vpaddw	glob_data + 320(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpaddw	glob_data + 352(%rip), %ymm0, %ymm6
	vpminuw	%ymm6, %ymm0, %ymm0
	vpmaddwd	glob_data + 0(%rip), %ymm0, %ymm0
	vmovdqu	%ymm0, 512(%rsp,%rcx)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	288(%rsp), %ymm1
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpmaddwd	glob_data + 384(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm1, %ymm1
	vpmaddwd	glob_data + 384(%rip), %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm1
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vpaddw	glob_data + 320(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpaddw	glob_data + 352(%rip), %ymm0, %ymm6
	vpminuw	%ymm6, %ymm0, %ymm0
	vpmaddwd	glob_data + 0(%rip), %ymm0, %ymm0
	vmovdqu	%ymm0, 640(%rsp,%rcx)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	320(%rsp), %ymm1
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpmaddwd	glob_data + 384(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm1, %ymm1
	vpmaddwd	glob_data + 384(%rip), %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm1
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vpaddw	glob_data + 320(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpaddw	glob_data + 352(%rip), %ymm0, %ymm6
	vpminuw	%ymm6, %ymm0, %ymm0
	vpmaddwd	glob_data + 0(%rip), %ymm0, %ymm0
	vmovdqu	%ymm0, 768(%rsp,%rcx)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	352(%rsp), %ymm1
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpmaddwd	glob_data + 384(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm1, %ymm1
	vpmaddwd	glob_data + 384(%rip), %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm1
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vpaddw	glob_data + 320(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpaddw	glob_data + 352(%rip), %ymm0, %ymm6
	vpminuw	%ymm6, %ymm0, %ymm0
	vpmaddwd	glob_data + 0(%rip), %ymm0, %ymm0
	vmovdqu	%ymm0, 896(%rsp,%rcx)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	384(%rsp), %ymm1
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpmaddwd	glob_data + 384(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm1, %ymm1
	vpmaddwd	glob_data + 384(%rip), %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm1
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vpaddw	glob_data + 320(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpaddw	glob_data + 352(%rip), %ymm0, %ymm6
	vpminuw	%ymm6, %ymm0, %ymm0
	vpmaddwd	glob_data + 0(%rip), %ymm0, %ymm0
	vmovdqu	%ymm0, 1024(%rsp,%rcx)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	416(%rsp), %ymm1
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpmaddwd	glob_data + 384(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm1, %ymm1
	vpmaddwd	glob_data + 384(%rip), %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm1
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vpaddw	glob_data + 320(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpaddw	glob_data + 352(%rip), %ymm0, %ymm6
	vpminuw	%ymm6, %ymm0, %ymm0
	vpmaddwd	glob_data + 0(%rip), %ymm0, %ymm0
	vmovdqu	%ymm0, 1152(%rsp,%rcx)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	448(%rsp), %ymm1
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpmaddwd	glob_data + 384(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm1, %ymm1
	vpmaddwd	glob_data + 384(%rip), %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm1
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vpaddw	glob_data + 320(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpaddw	glob_data + 352(%rip), %ymm0, %ymm6
	vpminuw	%ymm6, %ymm0, %ymm0
	vpmaddwd	glob_data + 0(%rip), %ymm0, %ymm0
	vmovdqu	%ymm0, 1280(%rsp,%rcx)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	480(%rsp), %ymm1
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpmaddwd	glob_data + 384(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm1, %ymm1
	vpmaddwd	glob_data + 384(%rip), %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm1
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vpaddw	glob_data + 320(%rip), %ymm0, %ymm0
	vpmaddubsw	glob_data + 416(%rip), %ymm0, %ymm0
	vpaddw	glob_data + 352(%rip), %ymm0, %ymm6
	vpminuw	%ymm6, %ymm0, %ymm0
	vpmaddwd	glob_data + 0(%rip), %ymm0, %ymm0
	vmovdqu	%ymm0, 1408(%rsp,%rcx)
Lhg_avx2_swifft18_x8$1:
	cmpq	$8, %rax
	jb  	Lhg_avx2_swifft18_x8$2
	vpxor	%ymm0, %ymm0, %ymm0
	vmovdqu	512(%rsp), %ymm1
	vpslld	$0, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	544(%rsp), %ymm1
	vpslld	$18, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vpsrld	$14, %ymm1, %ymm0
	vmovdqu	576(%rsp), %ymm1
	vpslld	$4, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	608(%rsp), %ymm1
	vpslld	$22, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vpsrld	$10, %ymm1, %ymm0
	vmovdqu	640(%rsp), %ymm1
	vpslld	$8, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	672(%rsp), %ymm1
	vpslld	$26, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpsrld	$6, %ymm1, %ymm0
	vmovdqu	704(%rsp), %ymm1
	vpslld	$12, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	736(%rsp), %ymm1
	vpslld	$30, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpsrld	$2, %ymm1, %ymm0
	vmovdqu	768(%rsp), %ymm1
	vpslld	$16, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpsrld	$16, %ymm1, %ymm0
	vmovdqu	800(%rsp), %ymm1
	vpslld	$2, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	832(%rsp), %ymm1
	vpslld	$20, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vpsrld	$12, %ymm1, %ymm0
	vmovdqu	864(%rsp), %ymm1
	vpslld	$6, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	896(%rsp), %ymm1
	vpslld	$24, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vpsrld	$8, %ymm1, %ymm0
	vmovdqu	928(%rsp), %ymm1
	vpslld	$10, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	960(%rsp), %ymm1
	vpslld	$28, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpsrld	$4, %ymm1, %ymm0
	vmovdqu	992(%rsp), %ymm1
	vpslld	$14, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpsrld	$18, %ymm1, %ymm0
	vmovdqu	1024(%rsp), %ymm1
	vpslld	$0, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	1056(%rsp), %ymm1
	vpslld	$18, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vpsrld	$14, %ymm1, %ymm0
	vmovdqu	1088(%rsp), %ymm1
	vpslld	$4, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	1120(%rsp), %ymm1
	vpslld	$22, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpsrld	$10, %ymm1, %ymm0
	vmovdqu	1152(%rsp), %ymm1
	vpslld	$8, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	1184(%rsp), %ymm1
	vpslld	$26, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vpsrld	$6, %ymm1, %ymm0
	vmovdqu	1216(%rsp), %ymm1
	vpslld	$12, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	1248(%rsp), %ymm1
	vpslld	$30, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vpsrld	$2, %ymm1, %ymm0
	vmovdqu	1280(%rsp), %ymm1
	vpslld	$16, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vpsrld	$16, %ymm1, %ymm0
	vmovdqu	1312(%rsp), %ymm1
	vpslld	$2, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	1344(%rsp), %ymm1
	vpslld	$20, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vpsrld	$12, %ymm1, %ymm0
	vmovdqu	1376(%rsp), %ymm1
	vpslld	$6, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	1408(%rsp), %ymm1
	vpslld	$24, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	vpsrld	$8, %ymm1, %ymm0
	vmovdqu	1440(%rsp), %ymm1
	vpslld	$10, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	1472(%rsp), %ymm1
	vpslld	$28, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 512(%rdi)
	vpsrld	$4, %ymm1, %ymm0
	vmovdqu	1504(%rsp), %ymm1
	vpslld	$14, %ymm1, %ymm6
	vpor	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 544(%rdi)
	movq	3840(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$3872, %rsp
	vmovdqu	%ymm2, 3840(%rsp)
	vmovdqu	%ymm2, 3808(%rsp)
	vmovdqu	%ymm2, 3776(%rsp)
	vmovdqu	%ymm2, 3744(%rsp)
	vmovdqu	%ymm2, 3712(%rsp)
	vmovdqu	%ymm2, 3680(%rsp)
	vmovdqu	%ymm2, 3648(%rsp)
	vmovdqu	%ymm2, 3616(%rsp)
	vmovdqu	%ymm2, 3584(%rsp)
	vmovdqu	%ymm2, 3552(%rsp)
	vmovdqu	%ymm2, 3520(%rsp)
	vmovdqu	%ymm2, 3488(%rsp)
	vmovdqu	%ymm2, 3456(%rsp)
	vmovdqu	%ymm2, 3424(%rsp)
	vmovdqu	%ymm2, 3392(%rsp)
	vmovdqu	%ymm2, 3360(%rsp)
	vmovdqu	%ymm2, 3328(%rsp)
	vmovdqu	%ymm2, 3296(%rsp)
	vmovdqu	%ymm2, 3264(%rsp)
	vmovdqu	%ymm2, 3232(%rsp)
	vmovdqu	%ymm2, 3200(%rsp)
	vmovdqu	%ymm2, 3168(%rsp)
	vmovdqu	%ymm2, 3136(%rsp)
	vmovdqu	%ymm2, 3104(%rsp)
	vmovdqu	%ymm2, 3072(%rsp)
	vmovdqu	%ymm2, 3040(%rsp)
	vmovdqu	%ymm2, 3008(%rsp)
	vmovdqu	%ymm2, 2976(%rsp)
	vmovdqu	%ymm2, 2944(%rsp)
	vmovdqu	%ymm2, 2912(%rsp)
	vmovdqu	%ymm2, 2880(%rsp)
	vmovdqu	%ymm2, 2848(%rsp)
	vmovdqu	%ymm2, 2816(%rsp)
	vmovdqu	%ymm2, 2784(%rsp)
	vmovdqu	%ymm2, 2752(%rsp)
	vmovdqu	%ymm2, 2720(%rsp)
	vmovdqu	%ymm2, 2688(%rsp)
	vmovdqu	%ymm2, 2656(%rsp)
	vmovdqu	%ymm2, 2624(%rsp)
	vmovdqu	%ymm2, 2592(%rsp)
	vmovdqu	%ymm2, 2560(%rsp)
	vmovdqu	%ymm2, 2528(%rsp)
	vmovdqu	%ymm2, 2496(%rsp)
	vmovdqu	%ymm2, 2464(%rsp)
	vmovdqu	%ymm2, 2432(%rsp)
	vmovdqu	%ymm2, 2400(%rsp)
	vmovdqu	%ymm2, 2368(%rsp)
	vmovdqu	%ymm2, 2336(%rsp)
	vmovdqu	%ymm2, 2304(%rsp)
	vmovdqu	%ymm2, 2272(%rsp)
	vmovdqu	%ymm2, 2240(%rsp)
	vmovdqu	%ymm2, 2208(%rsp)
	vmovdqu	%ymm2, 2176(%rsp)
	vmovdqu	%ymm2, 2144(%rsp)
	vmovdqu	%ymm2, 2112(%rsp)
	vmovdqu	%ymm2, 2080(%rsp)
	vmovdqu	%ymm2, 2048(%rsp)
	vmovdqu	%ymm2, 2016(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$JOIN:
	.byte	  1,   0,   0,   2,   1,   0,   0,   2,   1,   0,   0,   2,   1,   0,   0,   2
	.byte	  1,   0,   0,   2,   1,   0,   0,   2,   1,   0,   0,   2,   1,   0,   0,   2
G$LOW_NIBBLES:
	.byte	 15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15
	.byte	 15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15,  15
G$LOW_BYTES:
	.byte	255,   0, 255,   0, 255,   0, 255,   0, 255,   0, 255,   0, 255,   0, 255,   0
	.byte	255,   0, 255,   0, 255,   0, 255,   0, 255,   0, 255,   0, 255,   0, 255,   0
G$LIFT:
	.byte	 36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36
	.byte	 36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36,  36
G$TIMES64:
	.byte	 64, 192,  64, 192,  64, 192,  64, 192,  64, 192,  64, 192,  64, 192,  64, 192
	.byte	 64, 192,  64, 192,  64, 192,  64, 192,  64, 192,  64, 192,  64, 192,  64, 192
G$TIMES16:
	.byte	 16, 240,  16, 240,  16, 240,  16, 240,  16, 240,  16, 240,  16, 240,  16, 240
	.byte	 16, 240,  16, 240,  16, 240,  16, 240,  16, 240,  16, 240,  16, 240,  16, 240
G$TIMES4:
	.byte	  4, 252,   4, 252,   4, 252,   4, 252,   4, 252,   4, 252,   4, 252,   4, 252
	.byte	  4, 252,   4, 252,   4, 252,   4, 252,   4, 252,   4, 252,   4, 252,   4, 252
G$WIDEN:
	.byte	  0, 128,   1, 128,   4, 128,   5, 128,   8, 128,   9, 128,  12, 128,  13, 128
	.byte	  0, 128,   1, 128,   4, 128,   5, 128,   8, 128,   9, 128,  12, 128,  13, 128
	.byte	  2, 128,   3, 128,   6, 128,   7, 128,  10, 128,  11, 128,  14, 128,  15, 128
	.byte	  2, 128,   3, 128,   6, 128,   7, 128,  10, 128,  11, 128,  14, 128,  15, 128
G$SUM_START:
	.byte	  0,   0,  64,  64,   0,   0,  64,  64,   0,   0,  64,  64,   0,   0,  64,  64
	.byte	  0,   0,  64,  64,   0,   0,  64,  64,   0,   0,  64,  64,   0,   0,  64,  64
G$TWO_Q:
	.byte	  2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2
	.byte	  2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2,   2
G$Q:
	.byte	  1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1
	.byte	  1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1,   1
G$ONES:
	.byte	  1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0
	.byte	  1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0
G$TIMES1:
	.byte	  1, 255,   1, 255,   1, 255,   1, 255,   1, 255,   1, 255,   1, 255,   1, 255
	.byte	  1, 255,   1, 255,   1, 255,   1, 255,   1, 255,   1, 255,   1, 255,   1, 255
G$NIBBLE_VALUES:
	.byte	  0,   1,  16,  17,   4,   5,  20,  21,  64,  65,  80,  81,  68,  69,  84,  85
	.byte	  0, 197,  68,   8,  17, 214,  85,  25,  15, 212,  83,  23,  32, 229, 100,  40
	.byte	  0, 222, 211, 176, 117,  82,  71,  36,  73,  38,  27, 249, 190, 155, 144, 109
	.byte	  0,  44, 190, 234, 176, 220, 109, 153, 246,  33, 179, 223, 165, 209,  98, 142
	.byte	  0,  42, 158, 200, 168, 210,  69, 111, 118, 160,  19,  61,  29,  71, 187, 229
	.byte	  0,  50,  29,  79, 200, 250, 229,  22, 116, 166, 145, 195,  59, 109,  88, 138
	.byte	  0,  72, 124, 196,  31, 103, 155, 227, 239,  54, 106, 178,  13,  85, 137, 209
	.byte	  0,  49,  13,  62, 196, 245, 209,   1,  52, 101,  65, 114, 248,  40,   4,  53
	.byte	  0, 128,   8, 136, 225,  96, 233, 104, 255, 126,   6, 134, 223,  94, 231, 102
	.byte	  0,  60,  68, 128, 242,  45,  53, 113, 240,  43,  51, 111, 225,  28,  36,  96
	.byte	  0, 235,  95,  73, 134, 112, 229, 207, 169, 147,   7, 242,  46,  24, 141, 119
	.byte	  0,  70, 165, 235, 111, 181,  19,  89,  23,  93, 188,   1, 134, 204,  42, 112
	.byte	  0, 221,  62,  26,   9, 230,  71,  35, 113,  77, 175, 139, 122,  86, 184, 148
	.byte	  0, 208,  13, 221, 205, 156, 218, 169,  61,  12,  74,  25,   9, 217,  22, 230
	.byte	  0, 215, 158, 116, 139,  97,  40, 255,  89,  47, 247, 205, 228, 186, 129,  87
	.byte	  0, 157,  58, 215,  25, 182,  83, 240, 114,  14, 172,  72, 139,  39, 197,  97
	.byte	  0, 225,   2, 227, 128,  96, 130,  98, 249, 217, 251, 219, 120,  88, 122,  90
	.byte	  0, 227,  34,   4, 120,  90, 154, 124, 121,  91, 155, 125, 241, 211,  18, 245
	.byte	  0, 184, 117,  44,  35, 219, 152,  79,  46, 230, 163,  90,  81,   8, 198, 125
	.byte	  0,  44, 190, 234,  81, 125,  14,  58,  11,  55, 201, 245,  92, 136,  25,  69
	.byte	  0, 199, 100,  42, 232, 174,  75,  17, 114,  56, 214, 156,  89,  31, 189, 131
	.byte	  0,  42, 158, 200,  89, 131, 247,  32, 139, 181,  40,  82, 228,  13, 129, 171
	.byte	  0, 205, 196, 144, 208, 156, 147,  95, 244, 192, 183, 131, 195, 143, 134,  82
	.byte	  0, 144, 248, 135, 195,  82, 186,  73,  36, 180,  27, 171, 231, 118, 222, 109
	.byte	  0, 129, 249, 121, 225,  97, 217,  89, 255, 127, 247, 119, 223,  95, 215,  87
	.byte	  0,  17, 242,   2, 197, 214, 182, 199, 189, 206, 174, 191, 129, 146, 114, 131
	.byte	  0,  44,  67, 111,  11,  55,  78, 122,  81, 125, 148, 192,  92, 136, 159, 203
	.byte	  0, 211, 222, 176, 117,  71,  82,  36, 184, 138, 149, 103,  44, 255,   9, 220
	.byte	  0, 153, 122,  18, 231, 127,  96, 249, 159,  55,  24, 177, 133,  29, 255, 151
	.byte	  0,  62,  36,  98, 144, 206, 180, 242,   9,  71,  45, 107, 153, 215, 189, 251
	.byte	  0, 100, 199,  42,  25, 125, 224,  67, 114, 214,  56, 156, 139, 239,  81, 181
	.byte	  0,  59,  84, 143,  79, 138, 163, 222,  21,  80, 105, 164, 100, 159, 184, 243
	.byte	  0,   1,  16,  17,   4,   5,  20,  21,  64,  65,  80,  81,  68,  69,  84,  85
	.byte	  0,  68,  60, 128,  15,  83,  75, 143, 240,  51,  43, 111, 255,  66,  58, 126
	.byte	  0, 117,  73, 190, 211,  71,  27, 144,  35, 152, 108, 225, 246, 106,  62, 179
	.byte	  0, 246,  81,  70, 213, 202,  37,  26,  67,  56, 148, 137,  23,  12, 104,  93
	.byte	  0,  84,  59, 143,  79, 163, 138, 222, 236,  63,  38, 122,  58, 142, 117, 201
	.byte	  0,  58, 157, 215, 232,  33, 132, 190, 114, 172,  14,  72,  89, 147, 246,  47
	.byte	  0,  62, 221,  26, 248,  53, 212,  17, 113, 175,  77, 139, 104, 166,  68, 130
	.byte	  0, 104, 122, 226, 159,   6,  24, 128, 231,  78,  96, 200, 133, 237, 255, 102
	.byte	  0,   1, 241, 242,  64,  65,  48,  49,   4,   5, 245, 246,  68,  69,  52,  53
	.byte	  0, 136, 137,  16, 223, 102, 103, 239,  30, 166, 167,  46, 253, 132, 133,  12
	.byte	  0, 176,  11, 187, 213, 132, 224, 143, 190, 109, 201, 120, 146,  65, 157,  76
	.byte	  0,  35, 211, 246, 184, 219, 138, 173, 140, 175,  94, 129,  67, 102,  21,  56
	.byte	  0, 144,   9, 153, 221, 108, 230, 117,  62, 206,  71, 215,  26, 170,  35, 179
	.byte	  0,  52, 196, 248, 244,  39, 183, 235, 208,   3, 147, 199, 195, 247, 134, 186
	.byte	  0, 158,  42, 200,  89, 247, 131,  32, 118,  19, 160,  61, 207, 108, 249, 150
	.byte	  0, 157,  58, 215,  25, 182,  83, 240, 114,  14, 172,  72, 139,  39, 197,  97
	.byte	  0, 225,   2, 227, 128,  96, 130,  98, 249, 217, 251, 219, 120,  88, 122,  90
	.byte	  0,  34,  30,  64, 121, 155, 151, 185, 137, 171, 167, 201,   1,  35,  31,  65
	.byte	  0, 222, 211, 176, 140, 105,  94,  59, 184, 149, 138, 103,  67,  32,  21, 243
	.byte	  0, 246,  81,  70,  44,  33, 125, 114, 190, 179,  14,   3, 234, 223,  58,  47
	.byte	  0, 141, 200,  84, 207,  91, 150,  34, 228, 112, 171,  55, 178,  62, 121,   5
	.byte	  0,  59, 173, 232,  21,  80, 194, 253,  79, 138, 252,  54, 100, 159,  16,  75
	.byte	  0,  98,  26, 124, 122, 220, 148, 246, 153, 251, 179,  20,  18, 116,  44, 142
	.byte	  0, 185, 133,  61,  31, 216, 164,  92, 239, 167, 115,  43,  13, 198, 146,  74
	.byte	  0, 129, 249, 121, 225,  97, 217,  89, 255, 127, 247, 119, 223,  95, 215,  87
	.byte	  0,  15,  17,  32,  68,  83,  85, 100, 197, 212, 214, 229,   8,  23,  25,  40
	.byte	  0, 176,  11, 187,  44, 220,  55, 231,  67, 243,  78, 254, 111,  30, 122,  41
	.byte	  0, 140,  73, 213,  35, 175, 108, 248, 211,  94,  27, 167, 246, 129,  62, 202
	.byte	  0,  49, 244,  36, 205, 254, 192, 241,  61, 110,  48,  97,   9,  58, 253,  45
	.byte	  0, 185, 124,  52, 239, 167, 106,  34,  31, 216, 155,  83,  13, 198, 137,  65
	.byte	  0,  29,  50,  79, 200, 229, 250,  22, 141, 170, 191, 220,  84, 113, 134, 163
	.byte	  0,  99, 215,  57,  89, 188,  47, 146, 118, 217,  76, 175, 207,  49, 165,   7
G$NIBBLE_WEIGHTS:
	.byte	  1,   2,   1,   2, 254, 240, 254, 240,   8, 255,   8, 255,   2, 255,   2, 255
	.byte	  1, 254,   1, 254,   1, 248,   1, 248,   8,   1,   8,   1,   2,   1,   2,   1
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
